import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Progress } from "@/db/queries/practice";

/** With one step, a wrong answer comes back in this sitting, and a right one after days. */
const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });
/** The second time is days after the first, so it is no echo of the answer. */
const LEARNT_AFTER = 2;

export function afterAnswer(before: Progress, isRight: boolean, now: number): Progress {
  const { card } = scheduler.next(
    before.memory ?? createEmptyCard(now),
    now,
    isRight ? Rating.Good : Rating.Again,
  );
  const rightInARow = isRight ? before.rightInARow + 1 : 0;
  return { memory: card, rightInARow, dueAt: rightInARow >= LEARNT_AFTER ? null : card.due.getTime() };
}
