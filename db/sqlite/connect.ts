import { createRequire } from "node:module";
import Sqlite from "better-sqlite3";
import { StorageError } from "../engine/storage-error";

/** The driver's compiled part loads with the first connection, so this is where a bad install shows. */
export function connect(file: string, options: Sqlite.Options): Sqlite.Database {
  try {
    return new Sqlite(file, options);
  } catch (error) {
    throw describeDriverFailure(error) ?? error;
  }
}

function describeDriverFailure(error: unknown): StorageError | undefined {
  const { code, message } = error as NodeJS.ErrnoException;
  const isMissing = message.includes("Could not locate the bindings file");
  if (!isMissing && code !== "ERR_DLOPEN_FAILED") return undefined;
  const project = createRequire(import.meta.url)
    .resolve("better-sqlite3")
    .replace(/[/\\]node_modules[/\\]better-sqlite3[/\\].*/, "");
  const cause = isMissing
    ? "was not built when it was installed"
    : `was built for another system or version of Node than ${process.version}`;
  return new StorageError(
    `The SQLite driver ${cause}. In ${project}, run: npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3`,
  );
}
