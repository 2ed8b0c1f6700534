"use server";

import { noticeOf, stay } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import { isRefusal } from "@/lib/base/refusals";
import { hintFor } from "@/lib/play/coaching";
import { makeMove } from "@/lib/play/turn";
import { type Attempted, attemptOnGame } from "../game-action";
import { moveForm } from "./forms";

function attemptFor(form: FormData): Promise<Attempted<unknown>> {
  if (form.has("dismiss")) return attemptOnGame(form, [noFields, () => Promise.resolve(null)]);
  return form.has("hint")
    ? attemptOnGame(form, [noFields, hintFor])
    : attemptOnGame(form, [moveForm, makeMove]);
}

export async function moveAction(form: FormData): Promise<void> {
  const { outcome, fields, path } = await attemptFor(form);
  if (!isRefusal(outcome) && !form.has("dismiss") && !form.has("hint")) return stay(path, {}, "#turn");

  // No move was made, so the dice that were ticked stay ticked for as long as the turn stands where it is.
  const ticks = { at: String(fields.moveCount).slice(0, 4), hold: [fields.hold].flat().join("").slice(0, 5) };
  const isQuestion = isRefusal(outcome) && outcome.refused === "confirm-score";
  const hint = form.has("hint") && !isRefusal(outcome) ? "yes" : undefined;
  return stay(
    path,
    { ...(isQuestion ? { confirm: String(fields.category) } : noticeOf(outcome)), hint, ...ticks },
    "#turn",
  );
}
