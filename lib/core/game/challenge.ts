import { isPaused, startingAt } from "../rules/state";
import { IDLE_DAYS } from "./clock";
import { DAY } from "./day";
import { type Game, seatOf, seatsInPlay } from "./game";
import { newGame, type NewGame } from "./lobby";
import { isRated } from "./result";

/**
 * A game whose every seat is spoken for. A rated one waits for each yes, since its host could otherwise pick it by its
 * dice. Any other is an open table, at which the host begins and the others' seats are kept.
 */
export function newChallenge(game: NewGame): Game {
  const lobby = newGame(game);
  if (lobby.status !== "lobby" || isRated(lobby)) return lobby;
  return newGame({
    ...game,
    kind: "open",
    starter: 0,
    seats: startingAt(game.seats, seatOf(game, game.hostId) ?? 0),
  });
}

/** The host can close an open table. So can anyone at it after a week, if it is waiting, since its host may have gone too. */
export function mayClose(game: Game, userId: string | undefined, now: number): boolean {
  const isSeated = seatOf({ seats: seatsInPlay(game) }, userId) !== undefined;
  return (
    game.hostId === userId || (isSeated && isPaused(game.state) && now - game.createdAt >= IDLE_DAYS * DAY)
  );
}
