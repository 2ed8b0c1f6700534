import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import { isRated } from "@/lib/core/game/result";

/** By seat. Empty until the game has been counted, and undefined where there will be none. */
export async function ratingChangesOf(context: Context, game: Game): Promise<number[] | undefined> {
  if (game.status !== "finished" || !isRated(game)) return undefined;
  const results = await context.store.stats.resultsOfGame(game.id);
  return game.seats.flatMap(({ userId }) => results.find((row) => row.userId === userId)?.ratingChange ?? []);
}
