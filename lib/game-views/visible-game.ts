import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { isSealed } from "@/lib/core/game/daily";
import { awaitsRival, type Game, seatOf } from "@/lib/core/game/game";
import { loadGame } from "@/lib/play/change";

/**
 * The one door to a game for whatever shows it. Someone else's daily game stays shut while the visitor could play its
 * dice, and so does a game that waits for a rival, whom its dice could else attract.
 */
export async function loadVisibleGame(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<Outcome<Game>> {
  const game = await loadGame(context, id);
  if (!game) return refuse("no-such-game");
  if (awaitsRival(game) && seatOf(game, viewer?.id) === undefined) return refuse("rival-sealed");
  if (game.day === null || !isSealed(game, context.now()) || seatOf(game, viewer?.id) !== undefined)
    return game;
  const own = viewer && (await context.store.daily.tryOf(viewer.id, game.day));
  return own?.isOver ? game : refuse("daily-sealed");
}
