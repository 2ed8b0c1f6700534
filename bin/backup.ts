import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { create } from "tar";
import { copyDatabase, isEmpty } from "@/db/copy";
import type { Database } from "@/db/engine/database";
import { refuseIfInUse, snapshotSqlite } from "@/db/sqlite/files";
import { createStore } from "@/db/store";
import { SCRATCH_PREFIX, timestamp } from "@/lib/backups/folder";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";
import { isAnyServerUp } from "@/lib/workflows/uptime";
import {
  DATABASE_FILE,
  existingDatabaseFile,
  MOVED_MARKER,
  prepareDataDir,
  refuseIfMoved,
} from "@/server/data-files";
import { openPostgresUrl, openSqliteFile } from "@/server/installation";
import { SECRETS_FILE } from "@/server/secrets";
import { progress } from "./progress";
import { CONTENTS, unpack } from "./unpack";

/** Beside the destination, so that the finished work can be renamed into place. */
async function inScratch<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, SCRATCH_PREFIX));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function flushToDisk(file: string): Promise<void> {
  const handle = await open(file, "r+");
  await handle.sync().finally(() => handle.close());
}

/** `mayReplace` is asked when the destination has accounts, and throws if they must stay. */
async function copy(
  from: Database,
  to: Database,
  mayReplace: (to: Database) => Promise<void> | void = () => undefined,
): Promise<number> {
  try {
    if (!(await isEmpty(to))) await mayReplace(to);
    const rows = await copyDatabase(from, to, progress("Rows"));
    await createStore(to).upkeep.forgetBackups();
    return rows;
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
}

/** With `isReadBack`, the file gets its name only once it has passed the checks of `restore`. */
export async function backup(
  settings: Settings,
  name = `mini-dice-${timestamp(Date.now())}.tar.gz`,
  isReadBack = false,
): Promise<string> {
  refuseIfMoved(settings);
  const file = resolve(name);
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new OperatorError(`There is no folder ${dirname(file)}.`);

  await inScratch(dirname(file), async (folder) => {
    const database = join(folder, DATABASE_FILE);
    if (settings.DATABASE_URL)
      await copy(
        await openPostgresUrl(settings.DATABASE_URL, { leavesFormat: true }),
        openSqliteFile(database),
      );
    else await snapshotSqlite(existingDatabaseFile(settings), database, progress("Pages"));
    const secrets = join(settings.DATA_DIR, SECRETS_FILE);
    if (existsSync(secrets)) copyFileSync(secrets, join(folder, SECRETS_FILE));

    console.error("Compressing.");
    const archive = join(folder, "archive");
    await create(
      { file: archive, mode: 0o600, cwd: folder, gzip: { level: 3 }, portable: true },
      CONTENTS.filter((entry) => existsSync(join(folder, entry))),
    );
    await flushToDisk(archive);
    if (isReadBack) {
      for (const entry of CONTENTS) rmSync(join(folder, entry), { force: true });
      await readBack(archive, folder);
    }
    renameSync(archive, file);
  });
  return `Backed up to ${file}.${settings.AUTH_SECRET ? " AUTH_SECRET is yours to keep: it is not in the backup." : ""}`;
}

async function readBack(archive: string, folder: string): Promise<void> {
  const database = await unpack(archive, folder).catch((error: unknown) => {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(
      "It was damaged when it was read back. Run mini-dice doctor to check the database.",
    );
  });
  await database.close();
}

export async function restore(settings: Settings, archive: string, isForced: boolean): Promise<string> {
  const { DATA_DIR, DATABASE_URL } = settings;
  refuseIfMoved(settings);
  const current = join(DATA_DIR, DATABASE_FILE);
  if (!existsSync(archive)) throw new OperatorError(`There is no file ${archive}.`);
  if (!DATABASE_URL && existsSync(current)) {
    if (!isForced)
      throw new OperatorError(
        `${DATA_DIR} already holds a database. Add --force to set it aside and restore.`,
      );
    refuseIfInUse(current);
  }
  prepareDataDir(DATA_DIR);

  return inScratch(DATA_DIR, async (folder) => {
    console.error("Unpacking and checking.");
    const restored = await unpack(archive, folder);
    await createStore(restored).jobs.endLeases();

    if (!DATABASE_URL) await restored.close();
    const rows = DATABASE_URL
      ? await copy(restored, await openPostgresUrl(DATABASE_URL), async (target) => {
          if (!isForced)
            throw new OperatorError(
              "The database in DATABASE_URL already has accounts. Add --force to replace all that is in it.",
            );
          if (await isAnyServerUp(createStore(target), Date.now()))
            throw new OperatorError(
              "A server has used this database within the last minute. Stop them all, wait a minute and try again.",
            );
        })
      : undefined;

    const entries = (DATABASE_URL ? [SECRETS_FILE] : CONTENTS).filter((entry) =>
      existsSync(join(folder, entry)),
    );
    const aside = setAside(DATA_DIR, entries);
    for (const entry of entries) renameSync(join(folder, entry), join(DATA_DIR, entry));
    handOver(DATA_DIR, [...entries.map((entry) => join(DATA_DIR, entry)), ...(aside ? [aside] : [])]);
    return [
      rows === undefined ? `Restored into ${DATA_DIR}.` : `Restored and checked ${rows} rows.`,
      DATABASE_URL && entries.length > 0 && secretAdvice(DATA_DIR),
      aside && `What was there is now in ${aside}.`,
    ]
      .filter(Boolean)
      .join(" ");
  });
}

/** What root restores belongs to whoever owns the data folder, since that is who will serve it. */
function handOver(dataDir: string, paths: readonly string[]): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dataDir);
  for (const path of paths) chownSync(path, uid, gid);
}

function secretAdvice(dataDir: string): string {
  return `Start the servers with the same secret as before: AUTH_SECRET if you had set one, or else the authSecret in ${join(dataDir, SECRETS_FILE)}.`;
}

function setAside(dataDir: string, entries: readonly string[]): string | undefined {
  const present = entries
    .flatMap((entry) => [entry, `${entry}-wal`, `${entry}-shm`])
    .filter((entry) => existsSync(join(dataDir, entry)));
  if (present.length === 0) return undefined;
  const aside = mkdtempSync(join(dataDir, `replaced-${timestamp(Date.now())}-`));
  for (const entry of present) renameSync(join(dataDir, entry), join(aside, entry));
  return aside;
}

export async function moveToPostgres(settings: Settings): Promise<string> {
  if (!settings.DATABASE_URL)
    throw new OperatorError("Set DATABASE_URL to the PostgreSQL database to move into.");
  const file = existingDatabaseFile(settings);
  refuseIfInUse(file);
  const rows = await copy(openSqliteFile(file), await openPostgresUrl(settings.DATABASE_URL), () => {
    throw new OperatorError("The database in DATABASE_URL already has accounts. Give it an empty one.");
  });
  writeFileSync(join(settings.DATA_DIR, MOVED_MARKER), "");
  return `Moved and checked ${rows} rows. The SQLite file is as it was. ${secretAdvice(settings.DATA_DIR)}`;
}
