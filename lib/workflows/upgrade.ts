import type { Print } from "@/db/engine/migrations";
import { loosenStoredNames } from "@/lib/accounts/find";
import type { Context } from "@/lib/base/context";
import { orConflict } from "@/lib/base/retry";
import { hasRoom, seatOf } from "@/lib/core/game/game";
import { userSeat, withSeats } from "@/lib/core/game/lobby";
import { maySitWith } from "@/lib/play/blocked";
import { separateBlockedPlayers } from "@/lib/moderation/blocks";
import { ignoreBrokenLog, withLatestGame } from "@/lib/play/change";
import { rebuildOutdatedStatistics } from "@/lib/stats/tally";

/**
 * Brings stored data up to this release, where SQL alone cannot. It runs at every start, goes on from wherever
 * it was stopped, and says nothing when there is nothing to do.
 */
export async function catchUpWithRelease(context: Context, print: Print = () => undefined): Promise<void> {
  await loosenStoredNames(context, (done) => print(`Names indexed: ${done}`));
  await keepSeatsForStoredInvitations(context);
  const parted = await separateBlockedPlayers(context);
  if (parted > 0) print(`Seats freed in lobbies that held both sides of a block: ${parted}`);
  if (await rebuildOutdatedStatistics(context))
    print("The statistics are counted again while the server runs, and are partial until then.");
}

/** Turns the invitations to open tables that format 6 has stored into kept seats. Nobody is alerted a second time. */
async function keepSeatsForStoredInvitations(context: Context): Promise<void> {
  const { happenings, users, games } = context.store;
  for (const { userId, gameId, isDismissed } of await happenings.storedInvitations()) {
    const user = isDismissed ? undefined : await users.byId(userId);
    if (user)
      await withLatestGame(context, gameId, async (before) => {
        const wasRemoved = (await happenings.inGame(userId, gameId)).some(({ kind }) => kind === "removed");
        const isWelcome = !wasRemoved && (await maySitWith(context, userId, before.seats));
        if (!isWelcome || !hasRoom(before) || seatOf(before, userId) !== undefined) return null;
        const after = withSeats(before, [...before.seats, userSeat(user, { invited: true })]);
        return orConflict(games.commit([{ before, after }], { jobs: [], happenings: [] }, context.now()));
      }).catch(ignoreBrokenLog);
    await happenings.forgetInvitation(userId, gameId);
  }
}
