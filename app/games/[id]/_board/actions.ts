"use server";

import { noticeOf, stay } from "@/app/_web/act";
import { hintFor } from "@/lib/play/coaching";
import { makeMove } from "@/lib/play/turn";
import { isRefusal } from "@/lib/base/refusals";
import { attemptOnGame, type GameUseCase } from "../game-action";

const doNothing: GameUseCase<null> = () => Promise.resolve(null);

export async function moveAction(form: FormData): Promise<void> {
  const useCase = form.has("dismiss") ? doNothing : form.has("hint") ? hintFor : makeMove;
  const { outcome, fields, path } = await attemptOnGame<unknown>(form, useCase);
  if (!isRefusal(outcome) && useCase === makeMove) return stay(path, {}, "#turn");

  // No move was made, so the dice that were ticked stay ticked for as long as the turn stands where it is.
  const ticks = { at: String(fields.moveCount).slice(0, 4), hold: [fields.hold].flat().join("").slice(0, 5) };
  const isQuestion = isRefusal(outcome) && outcome.refused === "confirm-zero";
  const hint = useCase === hintFor && !isRefusal(outcome) ? "yes" : undefined;
  return stay(
    path,
    { ...(isQuestion ? { confirm: String(fields.category) } : noticeOf(outcome)), hint, ...ticks },
    "#turn",
  );
}
