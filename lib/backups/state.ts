import type { Context } from "@/lib/base/context";
import { backupsKept } from "@/lib/base/settings";
import { DAY } from "@/lib/base/time";
import { backupJob } from "./daily";

export interface BackupState {
  /** How many are kept, by this server or by the one that makes them. With none, they are off. */
  readonly kept: number;
  readonly isMadeHere: boolean;
  readonly lastAt?: number;
  readonly nextAt?: number;
  /** Why the latest try failed. */
  readonly failure?: string;
}

export async function backupState({
  store,
  settings,
  now,
}: Pick<Context, "store" | "settings" | "now">): Promise<BackupState> {
  const [last, planned] = [await store.upkeep.lastBackup(), await store.jobs.byKey(backupJob(0).key)];
  const ownKept = backupsKept(settings);
  const isMadeElsewhere = settings.DATABASE_URL && last && now() - last.at < (last.kept + 1) * DAY;
  const kept = ownKept || (isMadeElsewhere ? last.kept : 0);
  const isLeftUndone = ownKept === 0 && planned && now() - planned.runAt > DAY;
  const failure = isLeftUndone ? "No server with BACKUPS_KEPT was running." : planned?.lastError;
  return {
    kept,
    isMadeHere: ownKept > 0,
    ...(kept > 0 && { lastAt: last?.at, nextAt: planned?.runAt, failure: failure ?? undefined }),
  };
}
