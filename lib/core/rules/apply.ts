import { bestPaying, bonusPerJoker, choicesFor, openCategories, payoutsOf } from "./card";
import { type Dice, isPosition, POSITIONS, reroll } from "./dice";
import {
  type Intent,
  intentOf,
  type JoinMove,
  type Move,
  type RollMove,
  type ScoreMove,
  type UncheckedMove,
  type UndoMove,
} from "./moves";
import type { Card, Category, RuleSet } from "./rule-set";
import { illegal, isIllegal, type Ruling } from "./ruling";
import {
  type GameState,
  hasTurn,
  hasTurnsLeft,
  isOver,
  MAX_SEATS,
  rollsLeft,
  type SeatState,
  type Turn,
  UNPLAYED,
} from "./state";
import { canBeJoker, cardBefore, corrected } from "./written";

export interface Applied {
  readonly state: GameState;
  readonly move: Move;
}

interface SeatChange {
  readonly seat: SeatState;
  readonly move: Move;
}

/** The rules of play. An illegal move is a return value. */
export function apply(state: GameState, intent: Intent): Ruling<Applied> {
  if (intent.type === "join") return join(state, intent);
  const seat = state.seats[intent.seat];
  if (!seat) return illegal("not-seated");
  if (intent.type === "undo") return undo(state, intent);
  if (["write", "joker", "correct"].includes(intent.type) && !state.hasRealDice) return illegal("wrong-dice");
  if (intent.type === "correct") return correct(state, seat, intent);
  if (isOver(state)) return illegal("game-over");
  if (!hasTurnsLeft(state.rules, seat)) return illegal("card-closed");
  const isCurrent = state.current === intent.seat;
  if (!hasTurn(state, intent.seat) && intent.type !== "out") return illegal("not-your-turn");

  const change = changeSeat(
    state.rules,
    state.hasRealDice && intent.type === "roll" ? { ...seat, rolls: [] } : seat,
    intent,
  );
  if (isIllegal(change)) return change;
  const seats = state.seats.with(intent.seat, { ...change.seat, moveCount: seat.moveCount + 1 });
  const current =
    isCurrent && intent.type !== "roll" ? nextSeat(state.rules, seats, state.current) : state.current;
  return {
    state: { ...state, seats, current, ...(state.hasRealDice && { previous: state }) },
    move: change.move,
  };
}

/** Whoever has sat down since that entry stays. */
function undo({ previous, seats }: GameState, move: UndoMove): Ruling<Applied> {
  if (!previous) return illegal("nothing-to-undo");
  return {
    state: { ...previous, seats: seats.map((_, number) => previous.seats[number] ?? UNPLAYED) },
    move,
  };
}

function correct(
  state: GameState,
  seat: SeatState,
  asked: Extract<Intent, { type: "correct" }>,
): Ruling<Applied> {
  const { rules } = state;
  const category = rules.categories.find(({ id }) => id === asked.category);
  if (!category) return illegal("unknown-category");
  if (seat.card[category.id] === undefined) return illegal("category-open");
  if (!canHold(rules, cardBefore(seat, category.id), category, asked.points, asked.joker === true))
    return illegal("impossible-points");
  const move = { ...asked, category: category.id };
  return {
    state: { ...state, seats: state.seats.with(move.seat, corrected(rules, seat, move)), previous: state },
    move,
  };
}

function canHold(rules: RuleSet, card: Card, category: Category, points: number, asJoker: boolean): boolean {
  return asJoker ? canBeJoker(rules, card, category, points) : payoutsOf(category).includes(points);
}

function join(state: GameState, move: JoinMove): Ruling<Applied> {
  if (move.seat !== state.seats.length || move.seat >= MAX_SEATS) return illegal("not-seated");
  return isOver(state)
    ? illegal("game-over")
    : { state: { ...state, seats: [...state.seats, UNPLAYED] }, move };
}

export class BrokenLog extends Error {}

/** The state that a stored log leads to. A log that breaks the rules is a fault. */
export function replay(start: GameState, log: readonly Move[]): GameState {
  return log.reduce((state, move, index) => {
    const applied = apply(state, intentOf(move));
    if (isIllegal(applied))
      throw new BrokenLog(`Move ${index + 1} of the log is illegal: ${applied.refused}`);
    if (outcomeOf(applied.move) !== outcomeOf(move))
      throw new BrokenLog(`Move ${index + 1} of the log is not what the rules give`);
    return applied.state;
  }, start);
}

/** The part of a move that the rules decide. */
export function outcomeOf(move: UncheckedMove): string {
  if (move.type === "roll") return move.dice.join("");
  return "points" in move ? `${move.points} ${move.category}` : move.type === "out" ? move.reason : move.type;
}

function changeSeat(
  rules: RuleSet,
  seat: SeatState,
  intent: Exclude<Intent, { type: "undo" | "join" | "correct" }>,
): Ruling<SeatChange> {
  switch (intent.type) {
    case "roll":
      return roll(seat, intent.seat, intent.held, intent.drawn);
    case "score":
      return score(rules, seat, intent.seat, intent.category);
    case "write":
    case "joker":
      return write(rules, seat, intent);
    case "miss":
      return miss(rules, seat, intent.seat);
    case "out":
      return { seat: { ...seat, rolls: [], out: intent.reason }, move: intent };
  }
}

function roll(seat: SeatState, number: number, asked: readonly number[], drawn: Dice): Ruling<SeatChange> {
  const before = seat.rolls.at(-1)?.dice;
  if (rollsLeft(seat) === 0) return illegal("no-rolls-left");
  if (!asked.every(isPosition) || (!before && asked.length > 0)) return illegal("bad-hold");
  const held = POSITIONS.filter((position) => asked.includes(position));
  if (held.length === POSITIONS.length) return illegal("all-held");
  const move: RollMove = { type: "roll", seat: number, held, dice: reroll(before, held, drawn) };
  return { seat: { ...seat, rolls: [...seat.rolls, move] }, move };
}

function score(rules: RuleSet, seat: SeatState, number: number, asked: string): Ruling<SeatChange> {
  const category = rules.categories.find(({ id }) => id === asked);
  const dice = seat.rolls.at(-1)?.dice;
  if (!category) return illegal("unknown-category");
  if (seat.card[category.id] !== undefined) return illegal("category-filled");
  if (!dice) return illegal("roll-first");
  const { options, joker } = choicesFor(rules, seat.card, dice);
  const option = options.find((candidate) => candidate.category === category.id);
  if (!option) return illegal("joker-elsewhere");
  return endTurn(seat, { type: "score", seat: number, ...option }, joker?.bonus);
}

function write(
  rules: RuleSet,
  seat: SeatState,
  asked: Extract<Intent, { type: "write" | "joker" }>,
): Ruling<SeatChange> {
  const category = rules.categories.find(({ id }) => id === asked.category);
  if (!category) return illegal("unknown-category");
  if (seat.card[category.id] !== undefined) return illegal("category-filled");
  if (!canHold(rules, seat.card, category, asked.points, asked.type === "joker"))
    return illegal("impossible-points");
  const entry = { seat: asked.seat, category: category.id, points: asked.points };
  const score: ScoreMove = { type: "score", ...entry, written: true };
  return asked.type === "joker"
    ? {
        seat: withTurn(seat, { rolls: [], score, bonus: bonusPerJoker(rules), isJoker: true }),
        move: { type: "joker", ...entry },
      }
    : endTurn({ ...seat, rolls: [] }, score);
}

/** A missed turn is scored as it lies; with no dice on the table, 0 goes into the first open category. */
function miss(rules: RuleSet, seat: SeatState, number: number): SeatChange {
  const dice = seat.rolls.at(-1)?.dice;
  const { options, joker } = dice
    ? choicesFor(rules, seat.card, dice)
    : {
        options: openCategories(rules, seat.card).map(({ id }) => ({ category: id, points: 0 })),
        joker: undefined,
      };
  return endTurn(seat, { type: "score", seat: number, ...bestPaying(options), missed: true }, joker?.bonus);
}

function endTurn(seat: SeatState, move: ScoreMove, bonus = 0): SeatChange {
  return { seat: withTurn(seat, { rolls: seat.rolls, score: move, bonus }), move };
}

function withTurn(seat: SeatState, turn: Turn): SeatState {
  const card = { ...seat.card, [turn.score.category]: turn.score.points };
  return { ...seat, card, turns: [...seat.turns, turn], rolls: [] };
}

/** The next round the table who has had the fewest turns. So the turn stays with a late-comer until they are level. */
function nextSeat(rules: RuleSet, seats: readonly SeatState[], current: number): number {
  let [next, fewest] = [current, Infinity];
  for (let step = 1; step <= seats.length; step++) {
    const number = (current + step) % seats.length;
    const seat = seats[number];
    if (seat && hasTurnsLeft(rules, seat) && seat.turns.length < fewest)
      [next, fewest] = [number, seat.turns.length];
  }
  return next;
}
