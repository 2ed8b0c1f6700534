import { randomBytes } from "node:crypto";

import { join } from "node:path";
import type { Database } from "@/db/engine/database";
import { readMigrations } from "@/db/engine/migrations";
import type { PostgresOptions } from "@/db/postgres/open";
import type { MigrationOptions } from "@/db/sqlite/migrate";
import { openSqlite } from "@/db/sqlite/open";
import { createStore } from "@/db/store";
import type { Context, Machine } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";
import { catchUpWithRelease } from "@/lib/workflows/upgrade";
import { runBackupProcess } from "./backup-process";
import { loadLanguages } from "./catalogues";
import { checkFolder } from "./check-folder";
import { loadCoaches } from "./coaches";
import { DATABASE_FILE, prepareDataDir, refuseIfMoved } from "./data-files";
import { createLog } from "./log";

import { storedAuthSecret } from "./secrets";
import { startWorkers } from "./workers";

/** The package's folder. Both this file and its bundle lie one level below it. */
export const ROOT = join(import.meta.dirname, "..");

export interface Installation {
  readonly context: Context;
  readonly close: () => Promise<void>;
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

export function machineOf(root: string, settings: Settings): Machine {
  return {
    checkFolder: () => checkFolder(settings),
    writeBackup: (file) => runBackupProcess(root, settings, file),
  };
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
    machine: machineOf(ROOT, settings),
    languages,
    now: Date.now,
    randomBytes,
  };
  await context.store.ping();
  await catchUpWithRelease(context, print);
  return { context, close: () => workers.close().finally(database.close) };
}
