import { startingAt } from "../rules/state";
import { type Game, seatOf } from "./game";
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
