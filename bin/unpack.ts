import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { UnpackSync } from "tar";
import { demandTables } from "@/db/copy";
import type { Database } from "@/db/engine/database";
import { StorageError } from "@/db/engine/storage-error";
import { passesIntegrityCheck, refuseIfInUse } from "@/db/sqlite/files";
import { OperatorError } from "@/lib/base/operator-error";
import { DATABASE_FILE } from "@/server/data-files";
import { openSqliteFile } from "@/server/installation";
import { secretIn, SECRETS_FILE } from "@/server/secrets";

/** A backup is a .tar.gz of a SQLite database and the generated secrets, whichever engine it was taken from. */
export const CONTENTS = [DATABASE_FILE, SECRETS_FILE];
/** A copy of a data folder can hold its latest moves here. */
const LOG_FILE = `${DATABASE_FILE}-wal`;

/** What the machine is to blame for, and not the backup. */
const MACHINE_FAULT = /^(ENOSPC|EDQUOT|EACCES|EIO|SQLITE_(FULL|IOERR))/;

/**
 * Puts the contents of a backup into this folder and opens its database. That refuses one from a newer release, and
 * brings an older one up to date. The backup may have been unpacked, or packed again.
 */
export async function unpack(backup: string, folder: string): Promise<Database> {
  const [file, secrets] = [join(folder, DATABASE_FILE), join(folder, SECRETS_FILE)];
  let database: Database | undefined;
  try {
    const scratch = join(folder, "unpacked");
    const source = await databaseIn(backup, scratch);
    if (source) await copyOut(source, folder);
    rmSync(scratch, { recursive: true, force: true });
    if (existsSync(secrets) && !secretIn(secrets))
      throw new OperatorError(
        `The ${SECRETS_FILE} of ${backup} is damaged. Nothing was changed. To do without it, which signs everyone out, unpack the backup, delete that file and restore the folder.`,
      );
    if (passesIntegrityCheck(file)) {
      database = openSqliteFile(file, { isCopy: true });
      await demandTables(database);
      return database;
    }
  } catch (error) {
    await database?.close();
    const isExplained = error instanceof StorageError || error instanceof OperatorError;
    if (isExplained || MACHINE_FAULT.test(String((error as NodeJS.ErrnoException).code))) throw error;
  }
  throw new OperatorError(
    `${backup} is damaged, or is not a Mini Dice backup. Nothing was changed. Give the .tar.gz that backup wrote, or a folder with its ${DATABASE_FILE} in it.`,
  );
}

/** The database file in a folder or an archive, or the file itself if it is one. */
async function databaseIn(backup: string, scratch: string): Promise<string | undefined> {
  if (statSync(backup).isDirectory()) return databaseUnder(backup);
  const start = (await buffer(createReadStream(backup, { end: 15 }))).toString("latin1");
  if (start === "SQLite format 3\0") return backup;
  mkdirSync(scratch);
  await extract(backup, start.startsWith("\x1f\x8b"), scratch);
  return databaseUnder(scratch);
}

/** Goes down only while there is no choice, so that of two backups none is picked by chance. */
function databaseUnder(folder: string): string | undefined {
  if (existsSync(join(folder, DATABASE_FILE))) return join(folder, DATABASE_FILE);
  const [inner, other] = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return inner && !other ? databaseUnder(join(folder, inner.name)) : undefined;
}

async function copyOut(database: string, folder: string): Promise<void> {
  const log = `${database}-wal`;
  if (existsSync(log)) refuseIfInUse(database);
  const sources = {
    [DATABASE_FILE]: database,
    [LOG_FILE]: log,
    [SECRETS_FILE]: join(dirname(database), SECRETS_FILE),
  };
  for (const [name, source] of Object.entries(sources))
    // Written anew, so that it does not keep the rights that it had elsewhere, and flushed piece by piece, so that no server waits for the disk.
    if (existsSync(source))
      await pipeline(
        createReadStream(source, { highWaterMark: 8e6 }),
        createWriteStream(join(folder, name), { flags: "as", mode: 0o600 }),
      );
}

/** tar would keep all that follows an archive's end in memory. Here it is only read, for gzip's checksum. */
async function extract(archive: string, isZipped: boolean, folder: string): Promise<void> {
  const unpacker = new UnpackSync({
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (path, entry) =>
      [...CONTENTS, LOG_FILE].includes(basename(path)) && "type" in entry && entry.type === "File",
  });
  let hasEnded = false;
  unpacker.on("eof", () => (hasEnded = true));
  const feed = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) if (!hasEnded) unpacker.write(chunk);
    unpacker.end();
  };
  const bytes = createReadStream(archive);
  await (isZipped ? pipeline(bytes, createGunzip(), feed) : pipeline(bytes, feed));
}
