import { randomBytes } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { readMigrations } from "@/db/migrations";
import { openSqlite } from "@/db/sqlite/open";
import { createStore } from "@/db/store";
import type { Context } from "@/lib/context";
import { OperatorError } from "@/lib/operator-error";
import type { Settings } from "@/lib/settings";
import { loadCoaches } from "./coaches";
import { storedAuthSecret } from "./secrets";

/** The package's folder. Both this file and its bundle lie one level below it. */
export const ROOT = join(import.meta.dirname, "..");

export interface Installation {
  readonly context: Context;

  readonly close: () => Promise<void>;
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, "mini-dice.db");
}

export function prepareDataDir(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch {
    throw new OperatorError(
      `Bad setting: DATA_DIR must be a folder that can be written to, and ${dataDir} is not.`,
    );
  }
}

/** Wires the real world into a context: creates what is missing and migrates the database. */
export async function openInstallation(settings: Settings): Promise<Installation> {
  prepareDataDir(settings.DATA_DIR);
  const secret = settings.AUTH_SECRET ?? storedAuthSecret(settings.DATA_DIR);
  const database = openSqlite(databaseFile(settings.DATA_DIR), readMigrations(ROOT, "sqlite"));
  return {
    context: {
      store: createStore(database),
      settings,
      secret,
      log: pino(),
      coaches: loadCoaches(ROOT),
      now: Date.now,
      randomBytes,
    },

    close: database.close,
  };
}
