import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import { userIdsOf } from "@/lib/core/game/keeper";
import type { Viewer } from "./sessions";

/** The seats whose ratings and reviews are not for this viewer. */
export async function privateSeats(
  context: Context,
  viewer: Viewer | undefined,
  { seats }: Game,
): Promise<number[]> {
  const hidden = await context.store.users.privateAmong(
    userIdsOf(seats).filter((userId) => userId !== viewer?.id),
  );
  return seats.flatMap(({ keeper: { userId } }, number) => (userId && hidden.includes(userId) ? number : []));
}
