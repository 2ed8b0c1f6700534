import type { Context } from "@/lib/base/context";
import type { Seat } from "@/lib/core/game/game";
import { userIdsOf } from "@/lib/core/game/keeper";

/** Those at these seats with whom a user may share no new table, and whom they may not reach. A block works both ways. */
export function blockedAmong(context: Context, userId: string, seats: readonly Seat[]): Promise<string[]> {
  return context.store.blocks.eitherWay(userId, userIdsOf(seats));
}

/** Asked on every way to a seat. Someone who is only invited keeps nobody out, and is asked in turn when they accept. */
export async function maySitWith(context: Context, userId: string, seats: readonly Seat[]): Promise<boolean> {
  const seated = seats.filter((seat) => !seat.invited);
  return (await blockedAmong(context, userId, seated)).length === 0;
}
