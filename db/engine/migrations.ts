import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { StorageError } from "./storage-error";

/** Each migration's statements, oldest first. A database's version is how many it has had. */
export type Migrations = readonly (readonly string[])[];

export function readMigrations(root: string, engine: "sqlite" | "postgres"): Migrations {
  return readMigrationFiles({ migrationsFolder: join(root, "db", engine, "migrations") }).map(
    ({ sql }) => sql,
  );
}

export function pendingMigrations(migrations: Migrations, version: number): Migrations {
  if (version > migrations.length) {
    throw new StorageError(
      `The database comes from a newer release of Mini Dice (format ${version}; this release reads up to ${migrations.length}). It was left untouched. Upgrade, or restore a backup.`,
    );
  }
  return migrations.slice(version);
}
