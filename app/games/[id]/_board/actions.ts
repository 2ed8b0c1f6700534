"use server";

import { stay } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import { isRefusal } from "@/lib/base/refusals";
import { hintFor } from "@/lib/game-views/coaching";
import { makeMove, writeOnPad } from "@/lib/play/turn";
import { type Attempted, attemptOnGame } from "../game-action";
import { moveForm, padForm } from "./forms";

/** Buttons that only ask for something, or take a question away. */
const ASKING = ["dismiss", "hint", "open"];

function attemptFor(form: FormData): Promise<Attempted<unknown>> {
  if (form.has("hint"))
    return attemptOnGame(form, [noFields, (context, viewer, id) => hintFor(context, viewer, id)]);
  if (ASKING.some((name) => form.has(name)))
    return attemptOnGame(form, [noFields, () => Promise.resolve(null)]);
  const isScore = form.has("category") || form.has("confirm");
  return !isScore && (form.has("dice") || form.has("undo"))
    ? attemptOnGame(form, [padForm, writeOnPad])
    : attemptOnGame(form, [moveForm, makeMove]);
}

export async function moveAction(form: FormData): Promise<void> {
  const { outcome, fields, path } = await attemptFor(form);
  const refusal = isRefusal(outcome) ? outcome.refused : undefined;
  if (!refusal && !ASKING.some((name) => form.has(name))) return stay(path, {}, "#turn");

  // No move was made, so what was ticked and typed stays for as long as the turn stands where it is.
  const text = (...names: string[]): string =>
    names
      .flatMap((name) => fields[name] ?? [])
      .join("")
      .slice(0, 16);
  const kept = { at: text("moveCount"), hold: text("hold"), dice: text("dice", "face") || undefined };
  if (refusal === "confirm-score") return stay(path, { confirm: text("category"), ...kept }, "#turn");
  if (refusal === "impossible-points")
    return stay(path, { box: text("box"), points: text("points"), ...kept }, "#turn");
  const isStillTapping = refusal === "bad-dice" && form.has("face") && text("dice", "face").length < 5;
  return stay(
    path,
    {
      notice: isStillTapping ? undefined : refusal,
      hint: (!refusal && text("hint")) || undefined,
      box: text("open") || undefined,
      ...kept,
    },
    "#turn",
  );
}
