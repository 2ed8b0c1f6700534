import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@/db/engine/database";
import { readMigrations } from "@/db/engine/migrations";
import type { PostgresOptions } from "@/db/postgres/open";
import type { MigrationOptions } from "@/db/sqlite/migrate";
import { openSqlite } from "@/db/sqlite/open";
import { createStore } from "@/db/store";
import type { Context } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";
import { catchUpWithRelease } from "@/lib/workflows/upgrade";
import { loadLanguages } from "./catalogues";
import { loadCoaches } from "./coaches";
import { createLog } from "./log";
import { requireAccess } from "./file-access";
import { storedAuthSecret } from "./secrets";
import { startWorkers } from "./workers";

/** The package's folder. Both this file and its bundle lie one level below it. */
export const ROOT = join(import.meta.dirname, "..");

export const DATABASE_FILE = "mini-dice.db";
/** Lies beside a SQLite file that has been moved, so that nothing goes on using its stale data by mistake. */
export const MOVED_MARKER = "moved-to-postgres";

export interface Installation {
  readonly context: Context;
  readonly close: () => Promise<void>;
}

/** Creates the folder. SQLite would open a file that it may not write to, and fail only at the first move. */
export function prepareDataDir(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(
      `Bad setting: DATA_DIR must be a folder that can be written to, and ${dataDir} is not (${String((error as NodeJS.ErrnoException).code)}). Create it for this user, or choose another.`,
    );
  }
  requireAccess("write in", dataDir, dataDir);
  for (const ending of ["", "-wal", "-shm"])
    requireAccess("write", join(dataDir, DATABASE_FILE + ending), dataDir);
}

/** For commands that must not start an empty installation because they were run in the wrong folder. */
export function existingDatabaseFile({ DATA_DIR }: Settings): string {
  const file = join(DATA_DIR, DATABASE_FILE);
  if (existsSync(file)) return file;
  // Another user's folder looks empty.
  requireAccess("write in", DATA_DIR, DATA_DIR);
  throw new OperatorError(
    `There is no database in ${DATA_DIR}. Run this where the server runs, or set DATA_DIR.`,
  );
}

export function refuseIfMoved({ DATA_DIR, DATABASE_URL }: Settings): void {
  const marker = join(DATA_DIR, MOVED_MARKER);
  if (!DATABASE_URL && existsSync(marker))
    throw new OperatorError(
      `This installation was moved to PostgreSQL. Set DATABASE_URL, or delete ${marker} to go back to SQLite as it was then.`,
    );
}

/** On standard error, where it gets into no command's result. */
function print(line: string): void {
  console.error(line);
}

export function openSqliteFile(file: string, options?: MigrationOptions): Database {
  return openSqlite(file, readMigrations(ROOT, "sqlite"), { print, ...options });
}

export async function openPostgresUrl(url: string, options?: PostgresOptions): Promise<Database> {
  const { openPostgres } = await import("@/db/postgres/open");
  return openPostgres(url, readMigrations(ROOT, "postgres"), { print, ...options });
}

/** Wires the real world into a context: creates what is missing and migrates the database. */
export async function openInstallation(settings: Settings, queryTimeout?: number): Promise<Installation> {
  const { DATABASE_URL, DATA_DIR, AUTH_SECRET } = settings;
  if (DATABASE_URL && !AUTH_SECRET)
    throw new OperatorError("Bad setting: DATABASE_URL needs an AUTH_SECRET, the same on every server.");
  const languages = loadLanguages(ROOT, settings);
  refuseIfMoved(settings);
  if (!DATABASE_URL) prepareDataDir(DATA_DIR);
  const log = createLog(settings);
  const database = DATABASE_URL
    ? await openPostgresUrl(DATABASE_URL, { timeout: queryTimeout, warn: (line) => log.warn(line) })
    : openSqliteFile(join(DATA_DIR, DATABASE_FILE));
  const secret = AUTH_SECRET ?? storedAuthSecret(DATA_DIR);
  const workers = startWorkers(ROOT, log);
  const context: Context = {
    store: createStore(database),
    settings,
    secret,
    log,
    coaches: loadCoaches(ROOT),
    workers,
    languages,
    now: Date.now,
    randomBytes,
  };
  await context.store.ping();
  await catchUpWithRelease(context, print);
  return { context, close: () => workers.close().finally(database.close) };
}
