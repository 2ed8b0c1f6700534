import type { DiceSource, Scheme } from "../fairness/draw";
import { type Game, type GameKind, seatsInPlay } from "./game";

const SCHEME_OF: Readonly<Record<GameKind, Scheme>> = {
  fixed: "mini-dice/1",
  shared: "mini-dice/1",
  pad: "mini-dice/1",
  open: "mini-dice/open/1",
  daily: "mini-dice/daily/1",
  practice: "mini-dice/daily/1",
};

export function diceSourceOf(game: Pick<Game, "id" | "kind" | "secret" | "seats" | "isOpen">): DiceSource {
  return {
    scheme: SCHEME_OF[game.kind],
    secret: game.secret,
    gameId: game.id,
    phrases: seatsInPlay(game).map((seat) => seat.phrase),
  };
}
