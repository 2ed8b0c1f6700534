import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readMigrations } from "@/db/migrations";
import { openSqlite } from "@/db/sqlite/open";
import { removeFolder, scratchFolder } from "@/harness/server-process";

export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A real, empty database of the test's own. Each call of `connect` is a separate connection to it. */
export async function testDatabase() {
  const file = join(testFolder(), "test.db");
  const connect = async () => {
    const database = openSqlite(file, readMigrations(".", "sqlite"));
    onTestFinished(database.close);
    return database;
  };
  return { connect };
}
