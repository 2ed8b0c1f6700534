"use server";

import { type Packed, pack } from "@/app/_ui/packed";
import { stay } from "@/app/_web/act";
import { type Fields, noFields } from "@/app/_web/fields";
import { visit, words } from "@/app/_web/visit";
import { isRefusal, type RefusalCode } from "@/lib/base/refusals";
import { turnToAdvise } from "@/lib/game-views/coaching";
import { viewGame } from "@/lib/game-views/game-view";
import { makeMove, writeOnPad } from "@/lib/play/turn";
import type { BoardView } from "@/lib/words/board/view";
import { declineAlerts, stageOf, viewBoard } from "@/lib/workflows/board";
import { type Attempted, attemptOnGame } from "../game-action";
import { moveForm, padForm } from "./forms";
import type { Remark } from "./remark";
import { type Said, saidAbout } from "./said";

export interface Answer {
  readonly view: BoardView;
  /** Absent where no action of the visitor's has led to this view. */
  readonly said?: Said;
}

/** Buttons that only ask for something, or take a question away. */
const ASKING = ["dismiss", "hint", "open", "correct"];

function attemptFor(form: FormData): Promise<Attempted<unknown>> {
  if (form.has("hint")) return attemptOnGame(form, [noFields, turnToAdvise]);
  if (form.get("dismiss") === "alerts") return attemptOnGame(form, [noFields, declineAlerts]);
  if (ASKING.some((name) => form.has(name)))
    return attemptOnGame(form, [noFields, () => Promise.resolve(null)]);
  const isScore = form.has("category") || form.has("confirm");
  return !isScore && ["dice", "undo", "box"].some((name) => form.has(name))
    ? attemptOnGame(form, [padForm, writeOnPad])
    : attemptOnGame(form, [moveForm, makeMove]);
}

function remarkOn(fields: Fields, refusal: RefusalCode | undefined): Remark {
  if (!refusal && !ASKING.some((name) => name in fields)) return {};

  // No move was made, so what was ticked and typed stays for as long as the turn stands where it is.
  const text = (...names: string[]): string =>
    names
      .flatMap((name) => fields[name] ?? [])
      .join("")
      .slice(0, 20);
  const kept = { at: text("moveCount"), hold: text("hold"), dice: text("dice", "face") || undefined };
  if (refusal === "confirm-score") return { confirm: text("category"), ...kept };
  if (refusal === "impossible-points") return { box: text("box"), points: text("points", "joker"), ...kept };
  const isStillTapping = refusal === "bad-dice" && "face" in fields && text("dice", "face").length < 5;
  return {
    notice: isStillTapping ? undefined : refusal,
    hint: (!refusal && text("hint")) || undefined,
    box: text("open", "correct") || undefined,
    ...kept,
  };
}

/** The next view, unless the tab is at another stage and so needs a whole page. */
async function answerFor({ game: id, stage }: Fields, remark: Remark): Promise<Answer | undefined> {
  if (typeof stage !== "string" || typeof id !== "string") return undefined;
  const visiting = await visit();
  const { context, viewer } = visiting;
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game) || stageOf(viewer, words(), game) !== stage) return undefined;
  return {
    view: await viewBoard(context, viewer, words(), game),
    said: await saidAbout(visiting, game, remark),
  };
}

/** A form with the field `stage`, which only JavaScript adds, is answered with the next view and no page. */
export async function moveAction(form: FormData): Promise<Packed<Answer> | undefined> {
  const { outcome, fields, path } = await attemptFor(form);
  const remark = remarkOn(fields, isRefusal(outcome) ? outcome.refused : undefined);
  const answer = await answerFor(fields, remark).catch((error: unknown) => {
    // The fault that lost the move has taken the view too. The layout can tell of it without the database.
    if (remark.notice !== "not-saved") throw error;
  });
  if (answer) return pack(answer);
  await stay(path, remark, "#turn");
  return undefined;
}
