import { type DiceSource, drawDice } from "../fairness/draw";
import { apply } from "../rules/apply";
import type { Intent } from "../rules/moves";
import { illegal, isIllegal, type Ruling } from "../rules/ruling";
import { isOver, isToMove, seatAt, type SeatState } from "../rules/state";
import type { Game } from "./game";

/** An intent before the dice are drawn. People and bots both move through this. */
export type Action =
  | Exclude<Intent, { type: "roll" }>
  | { readonly type: "roll"; readonly seat: number; readonly held: readonly number[] };

export function diceSourceOf(game: Pick<Game, "id" | "secret" | "seats">): DiceSource {
  return { secret: game.secret, gameId: game.id, phrases: game.seats.map((seat) => seat.phrase) };
}

export function play(game: Game, action: Action): Ruling<Game> {
  if (game.status === "lobby") return illegal("not-started");
  if (game.status === "cancelled") return illegal("game-cancelled");
  const { turns, rolls } = seatAt(game.state, action.seat);
  const intent =
    action.type === "roll"
      ? { ...action, drawn: drawDice(diceSourceOf(game), action.seat, turns.length, rolls.length) }
      : action;
  const applied = apply(game.state, intent);
  return isIllegal(applied) ? applied : { ...game, state: applied.state, log: [...game.log, applied.move] };
}

/** Brings the status and the seats' clocks in line with the moves made since `before`. */
export function settle(before: Game | undefined, game: Game, now: number): Game {
  if (game.status !== "playing") return game;
  const seats = game.seats.map((seat, number) => {
    if (!isToMove(game.state, number)) return { ...seat, waitingSince: null };
    // A deadline runs for a whole turn. Without one, the clock measures idleness, and any move restarts it.
    const progress = (state?: SeatState): number | undefined =>
      game.deadlineDays === null ? state?.moveCount : state?.turns.length;
    const isSameWait = progress(before?.state.seats[number]) === progress(game.state.seats[number]);
    return { ...seat, waitingSince: (isSameWait ? seat.waitingSince : null) ?? now };
  });
  return isOver(game.state) ? { ...game, seats, status: "finished", endedAt: now } : { ...game, seats };
}
