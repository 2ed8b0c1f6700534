import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { findLink, issueToken } from "@/lib/accounts/links";
import type { Viewer } from "@/lib/accounts/sessions";
import { backupJob } from "@/lib/backups/daily";
import { type BackupFile, backupFolder, listBackups } from "@/lib/backups/folder";
import { type BackupState, backupState } from "@/lib/backups/state";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { asOwner, type Operator, perform, type Visitor } from "./operator";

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

async function backupNamed({ settings }: Context, name: string): Promise<Outcome<BackupFile>> {
  return (await listBackups(settings)).find((file) => file.name === name) ?? refuse("backup-gone");
}

/** Gives the token with which this session can fetch that file for a few minutes, also again if the download breaks off. */
export function allowDownload(
  context: Context,
  operator: Visitor,
  { name }: { readonly name: string },
): Promise<Outcome<{ readonly name: string; readonly token: string }>> {
  return perform(context, operator, "download", async (log) => {
    const file = await backupNamed(context, name);
    if (isRefusal(file)) return file;
    await log();
    const { id = "", sessionId = "" } = operator.viewer ?? {};
    return { name, token: await issueToken(context, id, "download", sessionId + name) };
  });
}

export function openBackup(
  context: Context,
  viewer: Viewer | undefined,
  { name, token }: { readonly name: string; readonly token: string },
): Promise<Outcome<BackupFile & { readonly handle: FileHandle }>> {
  return asOwner(context, { viewer }, async () => {
    const file = await backupNamed(context, name);
    if (isRefusal(file)) return file;
    if (!(await findLink(context, `${token}${viewer?.sessionId ?? ""}${name}`, "download")))
      return refuse("download-lapsed");
    return { ...file, handle: await open(join(backupFolder(context.settings), name)) };
  });
}
