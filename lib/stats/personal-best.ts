import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Game, seatOf } from "@/lib/core/game/game";
import { traitsOf } from "@/lib/core/game/kinds";
import { groupOf } from "@/lib/core/rules/rule-sets";
import { isFullCard, totalOf } from "@/lib/core/rules/state";

/** Whether a finished game's card beat all of the player's earlier ones. A first card beats nothing. */
export async function isPersonalBest(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<boolean> {
  const { rules, seats } = game.state;
  const seat = seats[seatOf(game, viewer?.id) ?? -1];
  if (!viewer || !seat || !traitsOf(game).counts || game.status !== "finished" || !isFullCard(rules, seat))
    return false;
  const best = await context.store.stats.bestBefore(viewer.id, groupOf(game.rules), game.endedAt ?? 0);
  return best !== undefined && totalOf(rules, seat) > best;
}
