import { privateSeats } from "@/lib/accounts/privacy";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import { movesRatings } from "@/lib/core/game/result";

/** By seat, with null for a private player's. Empty until the game has been counted, and undefined where there will be none. */
export async function ratingChangesOf(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<(number | null)[] | undefined> {
  if (game.status !== "finished" || !movesRatings(game)) return undefined;
  const results = await context.store.stats.resultsOfGame(game.id);
  if (results.length === 0) return [];
  const hidden = await privateSeats(context, viewer, game);
  return game.seats.map(({ keeper: { userId } }, seat) =>
    hidden.includes(seat) ? null : (results.find((row) => row.userId === userId)?.ratingChange ?? null),
  );
}
