import type { DoorRequest, WaitingRequest } from "@/db/queries/door";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { DAY } from "@/lib/base/time";
import { canBeClaimed, takesLateComers } from "@/lib/core/game/door";
import { type Game, seatOf } from "@/lib/core/game/game";

/** A request lapses after so long. */
export const DOOR_DAYS = 3;
/** A host or an owner whose own place is claimed has this long to answer, before the next in line may. */
export const STAND_IN_AFTER = DAY;

export function lapsedBy({ now }: Context): number {
  return now() - DOOR_DAYS * DAY;
}

/** The requests that a user may answer now, at any door. */
export function requestsFor(context: Context, userId: string): Promise<WaitingRequest[]> {
  return context.store.door.waitingFor(userId, lapsedBy(context), context.now() - STAND_IN_AFTER);
}

export function stateOf(context: Context, { isRefused, at }: DoorRequest): "waiting" | "refused" | "lapsed" {
  return isRefused ? "refused" : at > lapsedBy(context) ? "waiting" : "lapsed";
}

export async function doorStampAt(context: Context, viewer: Viewer, game: Game): Promise<string> {
  // Most looks at a game need no query.
  if (!takesLateComers(game) && !game.seats.some((_, number) => canBeClaimed(game, number))) return "";
  if (seatOf(game, viewer.id) !== undefined)
    return (await requestsFor(context, viewer.id))
      .flatMap(({ id, placeId }) => (placeId === game.id ? id : []))
      .join();
  const own = await context.store.door.own(game.id, viewer.id);
  return own ? `${own.id} ${stateOf(context, own)}` : "";
}
