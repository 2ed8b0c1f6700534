import { drawDice } from "../fairness/draw";
import { apply } from "../rules/apply";
import { choicesFor } from "../rules/card";
import type { Dice } from "../rules/dice";
import type { Intent, Move } from "../rules/moves";
import type { CategoryId } from "../rules/rule-set";
import { illegal, isIllegal, type Ruling } from "../rules/ruling";
import { type GameState, isOver, isPaused, isToMove, rollsLeft, seatAt, UNPLAYED } from "../rules/state";
import { entriesFor } from "../rules/written";
import { awayUntil, unpaused } from "./clock";
import { diceSourceOf } from "./dice-source";
import { awaitsRival, type Game, withHostAndCompany } from "./game";
import { botOf } from "./keeper";
import { isOnOneDevice } from "./kinds";
import { canBeVacated, closed, withoutSeats } from "./lobby";

/** An intent before the dice are drawn. People and bots both move through this. */
export type Action =
  | Exclude<Intent, { type: "roll" }>
  | { readonly type: "roll"; readonly seat: number; readonly held: readonly number[] }
  | { readonly type: "enter"; readonly seat: number; readonly dice: Dice };

/** The log says so, since the first pads gave such points no bonus, and must replay as they were. */
function isJokerByItself(
  { rules, seats }: GameState,
  { seat, category: id, points }: Extract<Intent, { type: "write" }>,
): boolean {
  const category = rules.categories.find((candidate) => candidate.id === id);
  const entry =
    category && entriesFor(rules, seats[seat]?.card ?? {}, category).find((plain) => plain.points === points);
  return (entry?.bonus ?? 0) > 0;
}

function intentFor(game: Game, action: Action): Intent {
  if (action.type === "enter") return { type: "roll", seat: action.seat, held: [], drawn: action.dice };
  if (action.type === "write" && isJokerByItself(game.state, action)) return { ...action, type: "joker" };
  if (action.type !== "roll") return action;
  const { turns, rolls } = seatAt(game.state, action.seat);
  return { ...action, drawn: drawDice(diceSourceOf(game), action.seat, turns.length, rolls.length) };
}

export function play(game: Game, action: Action): Ruling<Game> {
  if (game.status === "lobby") return illegal("not-started");
  if (game.status === "cancelled") return illegal("game-cancelled");
  if (action.type === (game.state.hasRealDice ? "roll" : "enter")) return illegal("wrong-dice");
  if (game.seats[action.seat]?.invited) return illegal("not-seated");
  // Its player would else give up only the cards that began badly, or leave a stranger nothing to play against.
  if (awaitsRival(game) && action.type === "out") return illegal("rival-first");
  if (isPaused(game.state) && action.type !== "out") return illegal("needs-company");
  const applied = apply(game.state, intentFor(game, action));
  return isIllegal(applied)
    ? applied
    : withHostAndCompany({ ...game, state: applied.state, log: [...game.log, applied.move] });
}

/** The rolls that a seat gives up by scoring now. With real dice nobody counts them. */
export function unusedRolls(state: GameState, seat: number): number {
  return state.hasRealDice ? 0 : rollsLeft(seatAt(state, seat));
}

/** The boxes that are scored only after a yes: a zero with rolls to spare, or all for a player who wants it so. */
export function boxesToConfirm(state: GameState, seat: number, confirmsAll: boolean): CategoryId[] {
  const { card, rolls } = seatAt(state, seat);
  const dice = rolls.at(-1)?.dice;
  return (dice ? choicesFor(state.rules, card, dice).options : [])
    .filter(({ points }) => confirmsAll || (points === 0 && unusedRolls(state, seat) > 0))
    .map(({ category }) => category);
}

/** Someone whom play has not reached just gives up their seat. Anyone else resigns. */
export function leave(game: Game, seat: number): Ruling<Game> {
  return canBeVacated(game, seat)
    ? withoutSeats(game, (_, number) => number === seat)
    : play(game, { type: "out", seat, reason: "resigned" });
}

/** Brings the status and the seats' clocks in line with the moves made since `before`. */
export function settle(before: Game | undefined, game: Game, now: number): Game {
  // An undo can take back a pad's last score.
  if (game.status === "finished" && !isOver(game.state)) return { ...game, status: "playing", endedAt: null };
  if (game.status !== "playing") return game;
  const made = game.log.slice(before?.log.length);
  const seats = game.seats.map((stored, number) => {
    // Moving ends a holiday, in this game only.
    const isBack = awayUntil(stored, now) !== undefined && made.some((move) => isOwnMove(move, number));
    const seat = isBack ? { ...unpaused(stored, now), backAt: now } : stored;
    if (isOnOneDevice(game)) return { ...seat, isPutAway: seat.isPutAway && made.length === 0 };
    if (seat.invited || botOf(seat) || !isToMove(game.state, number)) return { ...seat, waitingSince: null };
    // A deadline runs for a whole turn. Without one, the clock measures idleness, and any move restarts it.
    const progress = (state = UNPLAYED): number =>
      game.deadlineDays === null ? state.moveCount : state.turns.length;
    const isSameWait = progress(before?.state.seats[number]) === progress(game.state.seats[number]);
    return { ...seat, waitingSince: (isSameWait ? seat.waitingSince : null) ?? now };
  });
  const isEnded = isOver(game.state);
  const settled = isEnded || hasBegunSecondRound(game) ? closed({ ...game, seats }) : { ...game, seats };
  return isEnded ? { ...settled, status: "finished", endedAt: now } : settled;
}

function isOwnMove(move: Move, seat: number): boolean {
  return move.seat === seat && (move.type === "roll" || (move.type === "score" && !move.missed));
}

function hasBegunSecondRound({ pace, state }: Game): boolean {
  return (
    pace === "in-turn" && state.seats.some(({ turns, rolls }) => turns.length + Math.sign(rolls.length) > 1)
  );
}
