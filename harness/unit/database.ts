import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Migrations, readMigrations } from "@/db/engine/migrations";
import { openPostgres } from "@/db/postgres/open";
import { openSqlite } from "@/db/sqlite/open";
import { removeFolder, scratchFolder } from "../server-process";
import { scratchPostgres } from "../services/postgres";

export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A real, empty database of the test's own, on the engine of this run. Each `connect` is a separate connection to it. */
export async function testDatabase(
  engine = process.env.TEST_ENGINE === "postgres" ? ("postgres" as const) : ("sqlite" as const),
) {
  const file = join(testFolder(), "test.db");
  const postgres = engine === "postgres" ? await scratchPostgres() : undefined;
  if (postgres) onTestFinished(postgres.drop);
  const connect = async (migrations: Migrations = readMigrations(".", engine)) => {
    const database = postgres ? await openPostgres(postgres.url, migrations) : openSqlite(file, migrations);
    onTestFinished(database.close);
    return database;
  };
  return { connect };
}
