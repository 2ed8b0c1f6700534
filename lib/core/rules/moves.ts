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

/** On a score pad, points that were written in as a joker, and so earn its bonus. */
export interface JokerMove {
  readonly type: "joker";
  readonly seat: number;
  readonly category: CategoryId;
  readonly points: number;
}

/** On a score pad, other points for a box that is filled. The turn stays where it is. */
export interface CorrectMove {
  readonly type: "correct";
  readonly seat: number;
  readonly category: CategoryId;
  readonly points: number;
  readonly joker?: true;
}

/** A move as it comes from outside, whose category is any text. */
type Unchecked<Entry> = Entry extends { readonly category: CategoryId }
  ? Omit<Entry, "category"> & { readonly category: string }
  : Entry;

export type UncheckedMove = Unchecked<Move>;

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
export type Move = RollMove | ScoreMove | JokerMove | CorrectMove | OutMove | UndoMove | JoinMove;

/** What a seat wants to do. `apply` checks it and turns it into a move. */
export type Intent =
  | { readonly type: "roll"; readonly seat: number; readonly held: readonly number[]; readonly drawn: Dice }
  | { readonly type: "score"; readonly seat: number; readonly category: string }
  | { readonly type: "miss"; readonly seat: number }
  | { readonly type: "write"; readonly seat: number; readonly category: string; readonly points: number }
  | Unchecked<JokerMove | CorrectMove>
  | OutMove
  | UndoMove
  | JoinMove;

/** The intent that leads to a logged move. */
export function intentOf(move: UncheckedMove): Intent {
  if (move.type === "roll") return { type: "roll", seat: move.seat, held: move.held, drawn: move.dice };
  if (move.type === "score" && move.missed) return { type: "miss", seat: move.seat };
  return move.type === "score" && move.written ? { ...move, type: "write" } : move;
}

/** How many of a game's seats were there before the first late-comer. */
export function seatsAtStart(seatCount: number, log: readonly Pick<Move, "type" | "seat">[]): number {
  return log.find(({ type }) => type === "join")?.seat ?? seatCount;
}
