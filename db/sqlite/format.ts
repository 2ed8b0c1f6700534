import { type Migrations, pendingMigrations } from "../engine/migrations";
import { connect } from "./connect";
import { formatOf } from "./migrate";

/** Whether opening the file would migrate it. Asking changes nothing. */
export function needsMigrating(file: string, migrations: Migrations): boolean {
  const client = connect(file, { fileMustExist: true });
  try {
    return pendingMigrations(migrations, formatOf(client)).length > 0;
  } finally {
    client.close();
  }
}
