import { mkdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import type { NewJob } from "@/db/queries/jobs";
import { alertsForOwners } from "@/lib/base/alert-owners";
import type { Context } from "@/lib/base/context";
import { job, type Postponed } from "@/lib/base/job";
import { OperatorError } from "@/lib/base/operator-error";
import { backupsKept } from "@/lib/base/settings";
import { withinLimits } from "@/lib/base/throttle";
import { DAY, SECOND } from "@/lib/base/time";
import { backupFolder, backupName, listBackups, pruneBackups, sweepScratch } from "./folder";

const MB = 1e6;
/** While it is read back, the disk holds the archive and two copies of the database. */
const ROOM_PER_BYTE = 3;
/** What stays free for play, even then. */
const RESERVE = 100 * MB;
/** A server is busy enough as it starts. */
const FIRST_AFTER = 20 * SECOND;

/** There is only ever this one, so its lease keeps two servers from backing up at once. */
export function backupJob(runAt: number): NewJob {
  return job("backup", {}, runAt);
}

/** For a server that starts. A backup that is planned already keeps its time. */
export async function planBackups({ store, settings, now }: Context): Promise<void> {
  if (backupsKept(settings) > 0) await store.jobs.add([backupJob(now() + FIRST_AFTER)]);
}

export async function makeDailyBackup(context: Context): Promise<Postponed | undefined> {
  const [at, kept] = [context.now(), backupsKept(context.settings)];
  if (kept === 0) return undefined;
  try {
    await backUp(context, at, kept);
    return { runAt: at + DAY };
  } catch (error) {
    if (await withinLimits(context, { of: ["backup-alert"], most: 1, per: DAY }))
      await context.store.jobs.add(await alertsForOwners(context, "backups"));
    throw error;
  }
}

async function backUp({ store, settings, machine, log }: Context, at: number, kept: number): Promise<void> {
  const [folder, name] = [backupFolder(settings), backupName(at)];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await sweepScratch(settings);
  if (!(await listBackups(settings)).some((file) => file.name === name)) {
    await requireRoom(folder, ROOM_PER_BYTE * (await store.sizeInBytes()) + RESERVE);
    await machine.writeBackup(join(folder, name));
  }
  await pruneBackups(settings, name, kept);
  await store.upkeep.noteBackup({ at, kept });
  log.info({ file: name }, "made a backup and read it back");
}

async function requireRoom(folder: string, needed: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < needed)
    throw new OperatorError(
      `A backup needs ${Math.ceil(needed / MB)} MB of room in ${folder}, and there are ${Math.floor((bavail * bsize) / MB)} MB. Make room on that disk.`,
    );
}
