import { closeSync, fdatasyncSync, openSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { StorageError } from "../engine/storage-error";
import { connect } from "./connect";
import { formatOf } from "./migrate";

/** Copies a database as it stands at one moment, while others go on writing to it. */
export async function snapshotSqlite(
  file: string,
  copy: string,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const client = connect(file, { fileMustExist: true });
  const written = openSync(copy, "a");
  try {
    // Without an open read, every write by a server would start the copy again.
    client.exec("begin; select count(*) from sqlite_master");
    await client.backup(copy, {
      progress: ({ totalPages, remainingPages }) => {
        // Flushing it all at the end would keep a server's own writes waiting for the disk.
        fdatasyncSync(written);
        onProgress(totalPages - remainingPages, totalPages);
        return 2000;
      },
    });
  } finally {
    closeSync(written);
    client.close();
  }
}

export function passesIntegrityCheck(file: string): boolean {
  let client: Sqlite.Database | undefined;
  try {
    client = connect(file, { fileMustExist: true });
    return client.pragma("quick_check", { simple: true }) === "ok" && formatOf(client) > 0;
  } catch (error) {
    if (error instanceof StorageError) throw error;
    return false;
  } finally {
    client?.close();
  }
}

/** A running server holds a shared lock on the file for as long as it lives. */
export function refuseIfInUse(file: string): void {
  const client = connect(file, { fileMustExist: true, timeout: 0 });
  try {
    client.exec("pragma locking_mode = exclusive; begin exclusive; commit");
  } catch (error) {
    // Any other failure means a damaged file, which is a good reason to restore.
    if ((error as { code?: string }).code === "SQLITE_BUSY")
      throw new StorageError(`${file} is in use. Stop the server first.`);
  } finally {
    client.close();
  }
}
