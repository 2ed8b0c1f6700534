import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";
import { requireAccess } from "./file-access";

export const DATABASE_FILE = "mini-dice.db";
/** Lies beside a SQLite file that has been moved, so that nothing goes on using its stale data by mistake. */
export const MOVED_MARKER = "moved-to-postgres";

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
