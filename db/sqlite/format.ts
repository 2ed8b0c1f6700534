import Sqlite from "better-sqlite3";
import { type Migrations, pendingMigrations } from "../engine/migrations";

/** Whether opening the file would migrate it. Asking changes nothing. */
export function needsMigrating(file: string, migrations: Migrations): boolean {
  const client = new Sqlite(file, { fileMustExist: true });
  try {
    return pendingMigrations(migrations, Number(client.pragma("user_version", { simple: true }))).length > 0;
  } finally {
    client.close();
  }
}
