import { accessSync, constants, existsSync, type Stats, statSync } from "node:fs";
import { userInfo } from "node:os";
import { OperatorError } from "@/lib/base/operator-error";

export const ACCESS_MODES = {
  read: constants.R_OK,
  write: constants.R_OK | constants.W_OK,
  "write in": constants.W_OK | constants.X_OK,
} as const;
export type Access = keyof typeof ACCESS_MODES;

/** Refuses, with the cause and its remedy, if `path` exists and this user may not do that with it. */
export function requireAccess(access: Access, path: string, dataDir: string): void {
  if (!existsSync(path)) return;
  try {
    accessSync(path, ACCESS_MODES[access]);
  } catch (error) {
    throw new OperatorError(`Cannot ${access} ${path}: ${cause(error, statSync(path), dataDir)}`);
  }
}

function cause(error: unknown, owner: Stats, dataDir: string): string {
  if ((error as NodeJS.ErrnoException).code === "EROFS")
    return "its file system is read-only. Mount it for writing, or set DATA_DIR to another folder.";
  const folder = `'${dataDir.replaceAll("'", "'\\''")}'`;
  if (owner.uid === (process.getuid?.() ?? owner.uid))
    return `its permissions forbid it. Run: chmod -R u+rwX ${folder}`;
  const whose = `its owner is ${owner.uid === 0 ? "root" : `user ${owner.uid}`}`;
  if (process.env.container) return `${whose}, and ${containerRemedy(owner, dataDir)}`;
  const me = ownName();
  return `${whose}, and Mini Dice runs as ${me}. If that is the server's user, run as root: chown -R ${me} ${folder}`;
}

/** The host knows neither the container's user names nor its paths. */
function containerRemedy({ uid, gid }: Stats, dataDir: string): string {
  const me = `${process.getuid?.()}:${process.getgid?.()}`;
  const chown = `chown -R ${me} on the host's folder that is mounted at ${dataDir}.`;
  const remedy =
    uid === 0
      ? `As root, run ${chown}`
      : `Set user: "${uid}:${gid}" in the compose file (--user ${uid}:${gid} for docker run). Or, as root, run ${chown}`;
  return `the container runs as ${me}. ${remedy}`;
}

function ownName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return String(process.getuid?.());
  }
}
