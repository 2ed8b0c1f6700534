import type { JoinMove, Move, UndoMove } from "../rules/moves";
import type { Game } from "./game";

export interface LastEntry {
  readonly move: Exclude<Move, UndoMove | JoinMove>;
  readonly isUndone: boolean;
  /** What its box held before it. */
  readonly was?: number;
}

/** What was last written on a score pad, or taken back. */
export function lastEntryOf({ log, state }: Game): LastEntry | undefined {
  const standing: LastEntry["move"][] = [];
  let undone: LastEntry["move"] | undefined;
  for (const move of log) {
    if (move.type === "join") continue;
    undone = move.type === "undo" ? standing.pop() : undefined;
    if (move.type !== "undo") standing.push(move);
  }
  const move = undone ?? standing.at(-1);
  if (!move) return undefined;
  const before = undone ? state : state.previous;
  return {
    move,
    isUndone: undone !== undefined,
    was: "category" in move ? before?.seats[move.seat]?.card[move.category] : undefined,
  };
}
