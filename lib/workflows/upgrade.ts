import { loosenStoredNames } from "@/lib/accounts/find";
import type { Context } from "@/lib/base/context";
import { partStoredLobbies } from "@/lib/play/blocks";
import { rebuildOutdatedStatistics } from "@/lib/stats/tally";

/** Brings stored data up to this release, where SQL alone cannot. It runs at every start, and is safe to repeat. */
export async function catchUpWithRelease(context: Context): Promise<void> {
  await loosenStoredNames(context);
  await partStoredLobbies(context);
  await rebuildOutdatedStatistics(context);
}
