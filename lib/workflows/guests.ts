import { closeSession, type Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { orThrow } from "@/lib/base/refusals";
import { CONFLICT, retryOnConflict } from "@/lib/base/retry";
import { DAY } from "@/lib/base/time";
import { restartForNewKeeper } from "@/lib/core/game/clock";
import { recountAs } from "@/lib/stats/recount";
import { removeAccount } from "./remove-account";

/**
 * Gives a guest's games and statistics to the user whom they have turned out to be. A game in which both have
 * a seat shows that they are two people on one device: the guest keeps that seat, and its host can let them back in.
 * The guest also keeps their try at a day on which the user has had one.
 */
export async function adoptGuest(context: Context, guestId: string, userId: string): Promise<void> {
  const { lists, tally, guests, daily, games } = context.store;
  if (guestId === userId) return;
  const kept = await retryOnConflict(async () => {
    const tallyVersion = await tally.version();
    const own = new Set(await lists.ids(userId, "all"));
    const days = new Set((await daily.triesOf(userId)).map(({ day }) => day));
    const except = [
      ...(await lists.ids(guestId, "all")).filter((id) => own.has(id)),
      ...(await daily.triesOf(guestId)).flatMap(({ day, gameId }) => (days.has(day) ? gameId : [])),
    ];
    const recount = await recountAs(context, guestId, userId, except);
    const restarts = (await games.pausableClocks(guestId))
      .filter(({ gameId }) => !except.includes(gameId))
      .map((clock) => restartForNewKeeper(clock, context.now()));
    return (await guests.transferToAccount({ guestId, userId, except, restarts, recount, tallyVersion }))
      ? except
      : CONFLICT;
  });
  if (orThrow(kept, "A guest's games could not be moved").length === 0) await removeGuest(context, guestId);
}

/** For a guest's browser that has just got a new session. Its push alerts go on. */
export async function moveGuestToSession(context: Context, guest: Viewer, now: Viewer): Promise<void> {
  const { subscriptions } = context.store;
  const device = (await subscriptions.ofUser(guest.id, context.now())).find(
    ({ sessionId }) => sessionId === guest.sessionId,
  );
  await adoptGuest(context, guest.id, now.id);
  if (device) await subscriptions.save({ ...device, sessionId: now.sessionId });
  await closeSession(context, guest);
}

async function removeGuest(context: Context, guestId: string): Promise<void> {
  await removeAccount(context, guestId);
  await context.store.guests.forget(guestId);
}

/** Removes the guests who came over a day ago and have no game. */
export async function sweepGuests(context: Context): Promise<void> {
  for (let ids; (ids = await context.store.guests.withoutGames(context.now() - DAY)).length > 0;)
    for await (const id of inSteps(ids)) await removeGuest(context, id);
}
