import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { backupJob } from "@/lib/backups/daily";
import { type BackupFile, backupFolder, listBackups } from "@/lib/backups/folder";
import { type BackupState, backupState } from "@/lib/backups/state";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { asOwner, type Operator, perform } from "./operator";

export interface BackupsView extends BackupState {
  readonly isUnderWay: boolean;
  /** Those on this server's disk, newest first. */
  readonly files: readonly BackupFile[];
}

export function viewBackups(context: Context, operator: Operator): Promise<Outcome<BackupsView>> {
  return asOwner(context, operator, async () => {
    const state = await backupState(context);
    const isUnderWay = state.failure === undefined && (state.nextAt ?? Infinity) <= context.now();
    return { ...state, isUnderWay, files: await listBackups(context.settings) };
  });
}

/** Brings the next daily one forward. */
export function backUpNow(context: Context, operator: Operator): Promise<Outcome<null>> {
  return perform(context, operator, "back-up", async (log) => {
    if ((await backupState(context)).kept === 0) return refuse("backups-off");
    await context.store.jobs.restart(backupJob(context.now()));
    await log();
    return null;
  });
}

export function openBackup(
  context: Context,
  operator: Operator,
  { name }: { readonly name: string },
): Promise<Outcome<BackupFile & { readonly handle: FileHandle }>> {
  return perform(context, operator, "download", async (log) => {
    const file = (await listBackups(context.settings)).find((one) => one.name === name);
    if (!file) return refuse("backup-gone");
    await log();
    return { ...file, handle: await open(join(backupFolder(context.settings), file.name)) };
  });
}
