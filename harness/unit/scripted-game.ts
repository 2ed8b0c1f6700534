import type { Viewer } from "@/lib/accounts/sessions";
import type { Game } from "@/lib/core/game/game";
import { apply } from "@/lib/core/rules/apply";
import { readDice } from "@/lib/core/rules/dice";
import { changeGame } from "@/lib/play/change";
import { accepted, type World } from "./world";

/** Thirteen turns of one roll each, which come to 200. */
export const CARD_OF_200 = {
  ones: "11123",
  twos: "22234",
  threes: "33345",
  fours: "44456",
  fives: "55512",
  sixes: "66612",
  "three-of-a-kind": "55543",
  "four-of-a-kind": "12346",
  "full-house": "22333",
  "small-straight": "12346",
  "large-straight": "23456",
  chance: "23456",
  yahtzee: "12346",
};

/** Stores a finished game in which each player rolled the given dice for each category. */
export async function scriptedGame(
  world: World,
  players: Viewer[],
  cards: Record<string, string>[],
  fields = {},
) {
  const id = await world.game(players, fields);
  const played = (start: Game) => {
    let game = start;
    for (const category of Object.keys(cards[0])) {
      for (const [seat, card] of cards.entries()) {
        for (const intent of [
          { type: "roll", seat, held: [], drawn: readDice(card[category]) },
          { type: "score", seat, category },
        ] as const) {
          const { state, move } = accepted(apply(game.state, intent));
          game = { ...game, state, log: [...game.log, move] };
        }
      }
    }
    return game;
  };
  accepted(await changeGame(world.context, undefined, id, played));
  return id;
}
