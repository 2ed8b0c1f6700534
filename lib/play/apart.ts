import type { Context } from "@/lib/base/context";
import type { Seat } from "@/lib/core/game/game";

/** Those at these seats with whom a user may share no new table, and whom they may not reach. A block works both ways. */
export function keptApart(
  context: Context,
  userId: string,
  seats: readonly Pick<Seat, "userId">[],
): Promise<string[]> {
  return context.store.social.blockedEitherWay(
    userId,
    seats.flatMap((seat) => seat.userId ?? []),
  );
}

/** Asked on every way to a seat. Someone who is only invited keeps nobody out, and is asked in turn when they accept. */
export async function maySitWith(context: Context, userId: string, seats: readonly Seat[]): Promise<boolean> {
  return (
    (
      await keptApart(
        context,
        userId,
        seats.filter((seat) => !seat.invited),
      )
    ).length === 0
  );
}
