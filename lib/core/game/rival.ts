import type { NamedRulesId } from "../rules/rule-set";
import { DAY } from "./day";
import { type Game, withState } from "./game";
import type { SeatUser } from "./keeper";
import { botSeat, newGame, type NewGame, userSeat } from "./lobby";

export const MOST_WAITING = 3;
const TURN_DAYS = 3;
export const BOT_AFTER_DAYS = 3;

/** Its player begins at once. No clock runs until somebody else has come. */
export function newRivalGame(
  fresh: Pick<NewGame, "id" | "secret" | "hostId" | "createdAt">,
  rules: NamedRulesId,
  user: SeatUser,
): Game {
  return newGame({
    ...fresh,
    kind: "rival",
    rules,
    pace: "own-pace",
    size: 2,
    deadlineDays: null,
    hints: false,
    starter: 0,
    seats: [userSeat(user)],
  });
}

export function botIsDueAt({ createdAt }: Pick<Game, "createdAt">): number {
  return createdAt + BOT_AFTER_DAYS * DAY;
}

/** The clocks of both start now. */
export function withRival(game: Game, user: SeatUser): Game {
  const seats = [...game.seats, userSeat(user)].map((seat) => ({
    ...seat,
    waitingSince: null,
    reactionsOnly: true,
  }));
  return withState({ ...game, seats, deadlineDays: TURN_DAYS });
}

/** A bot can wait, so the game gets no deadline. */
export function withBotForRival(game: Game): Game {
  const seats = [...game.seats, botSeat("steady")].map((seat) => ({ ...seat, waitingSince: null }));
  return withState({ ...game, seats });
}
