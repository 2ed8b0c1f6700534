import type { Tell } from "@/db/engine/migrations";
import { loosenStoredNames } from "@/lib/accounts/find";
import type { Context } from "@/lib/base/context";
import { partTables } from "@/lib/play/blocks";
import { keepSeatsForStoredInvitations } from "@/lib/play/invitations";
import { rebuildOutdatedStatistics } from "@/lib/stats/tally";

/**
 * Brings stored data up to this release, where SQL alone cannot. It runs at every start, goes on from wherever
 * it was stopped, and says nothing when there is nothing to do.
 */
export async function catchUpWithRelease(context: Context, tell: Tell = () => undefined): Promise<void> {
  await loosenStoredNames(context, (done) => tell(`Names indexed: ${done}`));
  await keepSeatsForStoredInvitations(context);
  const parted = await partTables(context);
  if (parted > 0) tell(`Seats freed in lobbies that held both sides of a block: ${parted}`);
  if (await rebuildOutdatedStatistics(context))
    tell("The statistics are counted again while the server runs, and are partial until then.");
}
