import type { Dice, Position } from "./dice";
import type { CategoryId } from "./rule-set";

export interface RollMove {
  readonly type: "roll";
  readonly seat: number;
  readonly held: readonly Position[];
  /** All five faces after the roll, held ones included. */
  readonly dice: Dice;
}

export interface ScoreMove {
  readonly type: "score";
  readonly seat: number;
  readonly category: CategoryId;
  readonly points: number;
  /** The deadline passed, and the turn was scored as it lay. */
  readonly missed?: true;
  /** On a score pad, the points were written in without their dice. */
  readonly written?: true;
}

export const OUT_REASONS = ["resigned", "timed-out", "absent"] as const;
export type OutReason = (typeof OUT_REASONS)[number];

export interface OutMove {
  readonly type: "out";
  readonly seat: number;
  readonly reason: OutReason;
}

/** On a score pad, takes back the last entry that still stands. */
export interface UndoMove {
  readonly type: "undo";
  readonly seat: number;
}

/** A late-comer sits down, on a new seat after all the others. */
export interface JoinMove {
  readonly type: "join";
  readonly seat: number;
}

/** An entry of the log. It holds its result, so a replay needs no secret. */
export type Move = RollMove | ScoreMove | OutMove | UndoMove | JoinMove;

/** What a seat wants to do. `apply` checks it and turns it into a move. */
export type Intent =
  | { readonly type: "roll"; readonly seat: number; readonly held: readonly number[]; readonly drawn: Dice }
  | { readonly type: "score"; readonly seat: number; readonly category: string }
  | { readonly type: "miss"; readonly seat: number }
  | { readonly type: "write"; readonly seat: number; readonly category: string; readonly points: number }
  | OutMove
  | UndoMove
  | JoinMove;

/** The intent that leads to a logged move. */
export function intentOf(
  move: Exclude<Move, ScoreMove> | (Omit<ScoreMove, "category"> & { readonly category: string }),
): Intent {
  if (move.type === "roll") return { type: "roll", seat: move.seat, held: move.held, drawn: move.dice };
  if (move.type === "score" && move.missed) return { type: "miss", seat: move.seat };
  return move.type === "score" && move.written ? { ...move, type: "write" } : move;
}

/** How many of a game's seats were there before the first late-comer. */
export function seatsAtStart(seatCount: number, log: readonly Pick<Move, "type" | "seat">[]): number {
  return log.find(({ type }) => type === "join")?.seat ?? seatCount;
}
