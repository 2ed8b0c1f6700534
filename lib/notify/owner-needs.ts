import { backupState } from "@/lib/backups/state";
import type { Context } from "@/lib/base/context";
import type { OwnerPlace } from "@/lib/base/job";

interface Need {
  readonly place: OwnerPlace;
  readonly count: number;
}

/** The pages on which something waits for this user, who has none unless they own the server. */
export async function needsOfOwner(
  context: Context,
  { isOwner }: { readonly isOwner: boolean },
): Promise<Need[]> {
  if (!isOwner) return [];
  const needs: Need[] = [
    { place: "backups", count: (await backupState(context)).failure === undefined ? 0 : 1 },
    { place: "reports", count: await context.store.reports.openCount() },
  ];
  return needs.filter(({ count }) => count > 0);
}
