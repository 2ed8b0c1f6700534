import type { PlaceTransfer } from "@/db/queries/club-transfer";
import { closeSession, type Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { orThrow } from "@/lib/base/refusals";
import { retryOnConflict } from "@/lib/base/retry";
import { DAY } from "@/lib/base/time";
import { transferGuest } from "@/lib/clubs/guest-transfer";
import { removeAccount } from "./remove-account";

/**
 * Gives a guest's games, statistics and places in clubs to the user whom they have turned out to be. A game in which both
 * have a seat shows that they are two people on one device: the guest keeps that seat, and its host can let them back in.
 * So it is with a club in which they have played each other. The guest also keeps their try at a day on which the user has had one.
 */
export async function adoptGuest(context: Context, guestId: string, userId: string): Promise<void> {
  const { daily, clubs, clubBoards, clubNotices } = context.store;
  if (guestId === userId) return;
  const stayed = await retryOnConflict(async () => {
    const days = new Set((await daily.triesOf(userId)).map(({ day }) => day));
    const kept = (await daily.triesOf(guestId)).flatMap(({ day, gameId }) => (days.has(day) ? gameId : []));
    const ownClubs = (await clubs.ofUser(userId)).map(({ id }) => id);
    const places: PlaceTransfer[] = [];
    for (const club of await clubs.ofUser(guestId)) {
      const isMember = ownClubs.includes(club.id);
      const [played, own] = [
        await clubBoards.gamesOf(club.id, guestId),
        new Set(await clubBoards.gamesOf(club.id, userId)),
      ];
      if (isMember && played.some((id) => own.has(id))) kept.push(...played);
      else places.push({ club, isMember });
    }

    const notices = (await clubNotices.ofUser(guestId))
      .filter(({ kind, clubId }) => kind === "invited" && !ownClubs.includes(clubId))
      .map((notice) => ({ ...notice, userId }));
    return transferGuest(context, guestId, userId, {
      kept,
      places,
      isProven: true,
      news: { notices, jobs: [] },
    });
  });
  const hasNothingLeft =
    orThrow(stayed, "A guest's games could not be moved").length === 0 &&
    (await clubs.ofUser(guestId)).length === 0;
  if (hasNothingLeft) await removeGuest(context, guestId);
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

/** Removes the guests who came over a day ago and have no game and no club. */
export async function sweepGuests(context: Context): Promise<void> {
  for (let ids; (ids = await context.store.guests.withoutGames(context.now() - DAY)).length > 0;)
    for await (const id of inSteps(ids)) await removeGuest(context, id);
}
