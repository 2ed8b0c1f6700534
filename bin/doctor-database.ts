import type { Database } from "@/db/engine/database";
import { readMigrations } from "@/db/engine/migrations";
import { passesIntegrityCheck } from "@/db/sqlite/files";
import { needsMigrating } from "@/db/sqlite/format";
import { createStore } from "@/db/store";
import { backupState } from "@/lib/backups/state";
import { type Finding, fine, wrong } from "@/lib/base/finding";
import type { Settings } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";
import { checkBackups, writeFault } from "@/lib/owner/checks";
import { describeJobs } from "@/lib/owner/jobs";
import { existingDatabaseFile, refuseIfMoved } from "@/server/data-files";
import { openPostgresUrl, openSqliteFile, ROOT } from "@/server/installation";

/** With the default waits, a job has then been failing for over a minute. */
const KEEPS_FAILING = 4;

/** Nothing for a SQLite file from an older release, so that looking creates and migrates nothing. */
async function openAsItIs(settings: Settings): Promise<Database | undefined> {
  if (settings.DATABASE_URL)
    return openPostgresUrl(settings.DATABASE_URL, { leavesFormat: true, timeout: 10 * SECOND });
  const file = existingDatabaseFile(settings);
  return needsMigrating(file, readMigrations(ROOT, "sqlite")) ? undefined : openSqliteFile(file);
}

export async function checkDatabase(settings: Settings): Promise<Finding[]> {
  refuseIfMoved(settings);
  const name = settings.DATABASE_URL ? "PostgreSQL" : existingDatabaseFile(settings);
  if (!settings.DATABASE_URL && !passesIntegrityCheck(name))
    return [wrong(`${name} is damaged or cannot be read. If its rights are in order, restore a backup.`)];
  const database = await openAsItIs(settings);
  if (!database)
    return [
      fine(`${name} is from an older release. The next start migrates it, and its jobs can be checked then.`),
    ];
  try {
    const store = createStore(database);
    const fault = await writeFault(store, name);
    if (fault) return [fault];
    const failing = describeJobs(
      (await store.jobs.failing()).filter(({ failures }) => failures >= KEEPS_FAILING),
    );
    return failing.length === 0
      ? [fine(`${name} answers, and no job keeps failing.`)]
      : [
          fine(`${name} answers.`),
          ...failing.map((line) => wrong(`${line} (mend that, then run mini-dice jobs --retry)`)),
        ];
  } finally {
    await database.close();
  }
}

/** Says nothing where the database cannot be read, which the check before it has told of. */
export async function checkStoredBackups(settings: Settings): Promise<Finding[]> {
  const database = await openAsItIs(settings).catch(() => undefined);
  if (!database) return [];
  return checkBackups(
    await backupState({ store: createStore(database), settings, now: Date.now }).finally(database.close),
  );
}
