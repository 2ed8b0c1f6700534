import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { StorageError } from "./storage-error";

/** Each migration's statements, oldest first. A database's format is how many it has had. */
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

/** Tells whoever runs the program what is going on, a line at a time. */
export type Print = (line: string) => void;

/**
 * Gives the function that announces each step as it begins: the pending migrations, and `others` more.
 * Setting up a new database is no upgrade, and goes unsaid.
 */
export function announceUpgrade(
  print: Print | undefined,
  from: number,
  migrations: Migrations,
  others: number,
): Print {
  const pending = migrations.length - from;
  if (!print || from === 0 || pending === 0) return () => undefined;
  print(
    `Upgrading the database from format ${from} to ${migrations.length}. Stopping meanwhile loses nothing.`,
  );
  let step = 0;
  return (doing) => print(`Step ${++step} of ${pending + others}: ${doing}`);
}
