import type { DiceSource } from "../fairness/draw";
import { type Game, seatsInPlay } from "./game";
import { traitsOf } from "./kinds";

export function diceSourceOf(game: Pick<Game, "id" | "kind" | "secret" | "seats" | "isOpen">): DiceSource {
  const scheme = traitsOf(game).dice;
  if (scheme === "real") throw new Error("Real dice are not drawn");
  return {
    scheme,
    secret: game.secret,
    gameId: game.id,
    phrases: seatsInPlay(game).map((seat) => seat.phrase),
  };
}
