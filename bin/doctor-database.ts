import type { Database } from "@/db/engine/database";
import { readMigrations } from "@/db/engine/migrations";
import { passesIntegrityCheck } from "@/db/sqlite/files";
import { needsMigrating } from "@/db/sqlite/format";
import { createStore } from "@/db/store";
import type { Settings } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";
import {
  existingDatabaseFile,
  openPostgresUrl,
  openSqliteFile,
  refuseIfMoved,
  ROOT,
} from "@/server/installation";
import { loggable } from "@/server/log";
import { type Finding, fine, wrong } from "./doctor-finding";
import { describeJobs } from "./jobs";

/** With the default waits, a job has then been failing for over a minute. */
const KEEPS_FAILING = 4;

/** Opens only a database that is there and up to date, so that looking creates and migrates nothing. */
export async function checkDatabase(settings: Settings): Promise<Finding[]> {
  const { DATABASE_URL } = settings;
  if (DATABASE_URL)
    return examine(
      await openPostgresUrl(DATABASE_URL, { leavesFormat: true, timeout: 10 * SECOND }),
      "PostgreSQL",
    );

  refuseIfMoved(settings);
  const file = existingDatabaseFile(settings);
  if (!passesIntegrityCheck(file))
    return [wrong(`${file} is damaged or cannot be read. If its rights are in order, restore a backup.`)];
  if (needsMigrating(file, readMigrations(ROOT, "sqlite")))
    return [
      fine(`${file} is from an older release. The next start migrates it, and its jobs can be checked then.`),
    ];
  return examine(openSqliteFile(file), file);
}

async function examine(database: Database, name: string): Promise<Finding[]> {
  try {
    const store = createStore(database);
    const failure = await store.tryWriting().catch((error: unknown) => loggable(error).message);
    if (failure) return [wrong(`${name} takes no writes (${failure}). Check that its disk is not full.`)];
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
