import { replay } from "../rules/apply";
import { seatsAtStart } from "../rules/moves";
import { isNamed, ruleSetOf } from "../rules/rule-sets";
import { type GameState, hasTurnsLeft, initialState, isOver } from "../rules/state";
import { deadlineAt } from "./clock";
import type { Game, Seat } from "./game";
import { botOf } from "./keeper";
import { traitsOf } from "./kinds";

export const RESULTS = ["won", "tied", "lost", "solo"] as const;
/** "tied" is a shared first place, which counts as a win too. */
export type Result = (typeof RESULTS)[number];

export function resultOf(ranks: readonly (number | null)[], seat: number): Result {
  if (ranks.length === 1) return "solo";
  if (ranks[seat] !== 1) return "lost";
  return ranks.filter((rank) => rank === 1).length > 1 ? "tied" : "won";
}

interface Lineup extends Pick<Game, "hints" | "kind"> {
  readonly seats: readonly Pick<Seat, "keeper" | "asGuest">[];
}

/** No bots and no hints. */
export function isUnaided({ hints, seats }: Lineup): boolean {
  return !hints && !seats.some(botOf);
}

/** Only named rules, and only what nobody could pick by its dice or steer alone. A lobby counts as the game that it is waiting to become. */
export function isRated(game: Lineup & Pick<Game, "status" | "size" | "rules">): boolean {
  return (
    traitsOf(game).canBeRated &&
    isNamed(game.rules) &&
    isUnaided(game) &&
    !game.seats.some((seat) => seat.asGuest) &&
    (game.status === "lobby" ? game.size : game.seats.length) >= 2
  );
}

/** The last player left has stopped playing too: they missed a turn, and have not begun the next or are missing it as well. */
export function isDeserted(game: Game, now: number): boolean {
  const { rules, seats } = game.state;
  const [last, ...others] = seats.filter((seat) => !seat.out);
  if (!last || seats.length === 1 || others.length > 0) return false;
  const deadline = deadlineAt(game, seats.indexOf(last));
  return (
    hasTurnsLeft(rules, last) &&
    last.turns.at(-1)?.score.missed === true &&
    (last.rolls.length === 0 || (deadline !== undefined && deadline.dueAt <= now))
  );
}

/** A win for someone who never rolled moves no rating, unless it was conceded. */
export function movesRatings(game: Game): boolean {
  const { seats } = game.state;
  const hasPlayed = game.log.some(({ type, seat }) => type === "roll" && !seats[seat]?.out);
  return (
    isRated(game) &&
    (game.status !== "finished" || hasPlayed || seats.every(({ out }) => !out || out === "resigned"))
  );
}

/** Whether a pad has been changed after it had a result. */
export function wasCorrected({ rules, pace, seats, starter, log, state }: Game): boolean {
  let before: GameState = {
    ...initialState(ruleSetOf(rules), pace, seatsAtStart(seats.length, log), starter ?? 0),
    hasRealDice: true,
  };
  return (
    state.hasRealDice === true && log.slice(0, -1).some((move) => isOver((before = replay(before, [move]))))
  );
}
