import { renameSync, rmSync, statSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { announceUpgrade, type Migrations, pendingMigrations, type Print } from "../engine/migrations";
import { StorageError } from "../engine/storage-error";
import { connect } from "./connect";

/** As long as another process may need to upgrade the same file. */
const LOCK_TIMEOUT_MS = 30 * 60_000;

export interface MigrationOptions {
  readonly print?: Print;
  /** The file has just been unpacked from a backup, so it needs no safety copy. */
  readonly isCopy?: boolean;
}

export function formatOf(client: Sqlite.Database): number {
  return Number(client.pragma("user_version", { simple: true }));
}

/** Each step happens whole or not at all, and only the last one changes the format. */
export function migrate(
  client: Sqlite.Database,
  migrations: Migrations,
  { print, isCopy }: MigrationOptions,
): void {
  const from = formatOf(client);
  const pending = pendingMigrations(migrations, from);
  if (pending.length === 0) return;
  const megabytes = Math.ceil(statSync(client.name).size / 1e6);
  const copy = `${client.name}.format-${from}.${Date.now()}-${process.pid}.bak`;
  const step = announceUpgrade(print, from, migrations, isCopy ? 2 : 3);

  client.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`);
  try {
    if (from > 0 && !isCopy) {
      step(`copying ${megabytes} MB to ${copy}`);
      // Under the lock, so that no other process writes a copy or migrates meanwhile.
      client.transaction(() => formatOf(client) === from && keepCopy(client.name, copy)).immediate();
    }
    if (from > 0) {
      step("compacting the file");
      // Clears what a release without secure_delete has left in free pages.
      client.exec("vacuum");
    }
    // With foreign keys on, rebuilding a table can drop its children's rows.
    client.pragma("foreign_keys = OFF");
    client
      .transaction(() => {
        // Asked again under the lock: another process may have migrated meanwhile.
        const done = formatOf(client);
        for (const [index, statements] of pendingMigrations(migrations, done).entries()) {
          step(`migration ${done + index + 1}`);
          for (const statement of statements) client.exec(statement);
        }
        step("checking and saving");
        if (client.prepare("PRAGMA foreign_key_check").get())
          throw new Error("A migration broke a foreign key");
        client.pragma(`user_version = ${migrations.length}`);
      })
      .immediate();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_FULL") throw error;
    // Or each new start would take more of the room that is lacking.
    rmSync(copy, { force: true });
    throw new StorageError(
      `The disk is too full to upgrade ${client.name}, which is as it was. Free ${3 * megabytes} MB and start again.`,
    );
  }
}

/** The copy gets its name only once it is whole. What a killed process left of one is written over. */
function keepCopy(file: string, copy: string): void {
  const unfinished = `${file}.unfinished-copy`;
  const discard = (): void => {
    for (const ending of ["", "-journal"]) rmSync(unfinished + ending, { force: true });
  };
  discard();
  const reader = connect(file, { fileMustExist: true });
  try {
    reader.pragma("synchronous = FULL");
    reader.prepare("vacuum into ?").run(unfinished);
    renameSync(unfinished, copy);
  } finally {
    reader.close();
    discard();
  }
}
