import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import type { Viewer } from "./sessions";

/** The seats whose ratings and reviews are not for this viewer. */
export async function privateSeats(
  context: Context,
  viewer: Viewer | undefined,
  { seats }: Game,
): Promise<number[]> {
  const hidden = await context.store.users.privateAmong(
    seats.flatMap(({ userId }) => (userId && userId !== viewer?.id ? userId : [])),
  );
  return seats.flatMap(({ userId }, number) => (userId && hidden.includes(userId) ? number : []));
}
