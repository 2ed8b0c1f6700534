import { cardTotal } from "./card";
import { ROLLS_PER_TURN } from "./dice";
import type { OutReason, RollMove, ScoreMove } from "./moves";
import type { Card, RuleSet } from "./rule-set";

export const MAX_SEATS = 8;
export const PACES = ["in-turn", "own-pace"] as const;
export type Pace = (typeof PACES)[number];

export interface Turn {
  readonly rolls: readonly RollMove[];
  readonly score: ScoreMove;
  /** Joker bonus earned on top of the score. */
  readonly bonus: number;
  /** On a score pad, it was written in as a joker. */
  readonly isJoker?: true;
}

/** Turn state belongs to the seat, because at their own pace several seats are mid-turn at once. */
export interface SeatState {
  readonly card: Card;
  /** Finished turns. Their number is the round this seat is in, counted from 0. */
  readonly turns: readonly Turn[];
  /** The rolls of the turn under way. */
  readonly rolls: readonly RollMove[];
  /** How many moves this seat has made. A form carries it, so that a repeated or old one is refused. */
  readonly moveCount: number;
  readonly out?: OutReason;
}

export interface GameState {
  readonly rules: RuleSet;
  readonly pace: Pace;
  readonly seats: readonly SeatState[];
  /** Whose turn it is, when the pace is in-turn. */
  readonly current: number;
  /** The dice are typed in. A roll then replaces the one before it, and any entry can be undone. */
  readonly hasRealDice?: boolean;
  /** With real dice, the state that an undo leads back to. */
  readonly previous?: GameState;
  /** An open table that waits for someone to sit down. It cannot be over, since someone may still come. */
  readonly lacksCompany?: boolean;
}

export const UNPLAYED: SeatState = { card: {}, turns: [], rolls: [], moveCount: 0 };

export function initialState(rules: RuleSet, pace: Pace, seatCount: number, starter: number): GameState {
  return { rules, pace, seats: Array.from({ length: seatCount }, () => UNPLAYED), current: starter };
}

export function seatAt(state: GameState, seat: number): SeatState {
  const found = state.seats[seat];
  if (!found) throw new Error(`The game has no seat ${seat}`);
  return found;
}

/** Round the table, beginning with this seat. */
export function startingAt<T>(seats: readonly T[], first: number): T[] {
  return [...seats.slice(first), ...seats.slice(0, first)];
}

export function rollsLeft(seat: Pick<SeatState, "rolls">): number {
  return ROLLS_PER_TURN - seat.rolls.length;
}

export function isFullCard(rules: RuleSet, seat: SeatState): boolean {
  return seat.turns.length === rules.categories.length;
}

export function hasTurnsLeft(rules: RuleSet, seat: SeatState): boolean {
  return !seat.out && !isFullCard(rules, seat);
}

/** Play has gone as far as it can without shutting out those who are still to come. */
export function isPaused({ lacksCompany, pace, rules, seats }: GameState): boolean {
  const rounds = pace === "in-turn" ? 1 : rules.categories.length;
  return lacksCompany === true && seats.every((seat) => seat.out ?? seat.turns.length >= rounds);
}

export function isOver(state: GameState): boolean {
  const { rules, seats } = state;
  if (state.lacksCompany) return false;
  const stillIn = seats.filter((seat) => !seat.out);
  return (seats.length > 1 && stillIn.length === 1) || !stillIn.some((seat) => hasTurnsLeft(rules, seat));
}

/** In turn, a late-comer need not wait to play the rounds that they have missed. */
export function hasTurn(state: GameState, seat: number): boolean {
  const { pace, current } = state;
  return (
    pace === "own-pace" ||
    current === seat ||
    seatAt(state, seat).turns.length < seatAt(state, current).turns.length
  );
}

/** By more than a round, as in turn only a late-comer can be. */
export function isBehind(seat: SeatState, other: SeatState): boolean {
  return !seat.out && other.turns.length > seat.turns.length + 1;
}

export function isToMove(state: GameState, seat: number): boolean {
  return (
    hasTurn(state, seat) &&
    hasTurnsLeft(state.rules, seatAt(state, seat)) &&
    !isOver(state) &&
    !isPaused(state)
  );
}

export function jokerBonus(seat: Pick<SeatState, "turns">): number {
  return seat.turns.reduce((total, turn) => total + turn.bonus, 0);
}

export function totalOf(rules: RuleSet, seat: SeatState): number {
  return cardTotal(rules, seat.card) + jokerBonus(seat);
}

/** Each seat's place, from 1. Equal totals share a place, and those who are out share the last. */
export function ranksOf({ rules, seats }: GameState): number[] {
  const merits = seats.map((seat) => (seat.out ? -1 : totalOf(rules, seat)));
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}
