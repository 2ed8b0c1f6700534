import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "@/lib/base/settings";

export interface BackupFile {
  readonly name: string;
  readonly at: number;
  readonly bytes: number;
}

/** Begins the name of the folder in which a backup is put together. */
export const SCRATCH_PREFIX = ".mini-dice-";
/** Not the name that `mini-dice backup` gives, so that a host's own backups in the folder stay. */
const NAME = /^mini-dice-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.tar\.gz$/;

export function backupFolder({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, "backups");
}

/** The time in UTC, as a part of a file's name. */
export function timestamp(at: number): string {
  return new Date(at).toISOString().slice(0, 19).replaceAll(":", "");
}

export function backupName(at: number): string {
  return `mini-dice-${timestamp(at)}Z.tar.gz`;
}

function namesIn(folder: string): Promise<string[]> {
  // There is no folder before the first backup. One that cannot be read fails the next, which says why.
  return readdir(folder).catch(() => []);
}

/** Newest first. */
export async function listBackups(settings: Settings): Promise<BackupFile[]> {
  const folder = backupFolder(settings);
  const names = (await namesIn(folder)).filter((name) => NAME.test(name));
  const files = await Promise.allSettled(
    names.map(async (name) => ({
      name,
      at: Date.parse(name.replace(NAME, "$1:$2:$3Z")),
      bytes: (await stat(join(folder, name))).size,
    })),
  );
  // An old one may have gone meanwhile.
  return files.flatMap((file) => (file.status === "fulfilled" ? file.value : [])).sort((a, b) => b.at - a.at);
}

/** Deletes the oldest until `kept` are left. `newest` stays, whatever times the other names claim. */
export async function pruneBackups(settings: Settings, newest: string, kept: number): Promise<void> {
  const others = (await listBackups(settings)).filter(({ name }) => name !== newest);
  for (const { name } of others.slice(kept - 1))
    await rm(join(backupFolder(settings), name), { force: true });
}

/** Deletes what a backup that was killed has left. */
export async function sweepScratch(settings: Settings): Promise<void> {
  const folder = backupFolder(settings);
  for (const name of await namesIn(folder))
    if (name.startsWith(SCRATCH_PREFIX)) await rm(join(folder, name), { recursive: true, force: true });
}
