import type { Context } from "@/lib/base/context";
import { withoutState } from "@/lib/base/workers";
import { type Game, withState } from "@/lib/core/game/game";
import { botToMove } from "@/lib/core/strategy/bots";

/** In a worker, since one move can leave seven Champions to play out a whole game. */
export async function withBotsReplies({ workers }: Context, game: Game): Promise<Game> {
  return botToMove(game) ? withState(await workers.run("playBots", withoutState(game))) : game;
}
