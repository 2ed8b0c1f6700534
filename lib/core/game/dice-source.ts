import type { DiceSource } from "../fairness/draw";
import { seatsAtStart } from "../rules/moves";
import { type Game, seatsInPlay } from "./game";
import { traitsOf } from "./kinds";

export function diceSourceOf(
  game: Pick<Game, "id" | "kind" | "secret" | "seats" | "isOpen" | "log">,
): DiceSource {
  const scheme = traitsOf(game).dice;
  if (scheme === "real") throw new Error("Real dice are not drawn");
  return {
    scheme,
    secret: game.secret,
    gameId: game.id,
    phrases: seatsInPlay(game).map((seat) => seat.phrase),
    seatsAtStart: seatsAtStart(game.seats.length, game.log),
  };
}
