import { accessSync, constants, existsSync, statSync } from "node:fs";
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
    throw new OperatorError(`Cannot ${access} ${path}: ${cause(error, statSync(path).uid, dataDir)}`);
  }
}

function cause(error: unknown, owner: number, dataDir: string): string {
  if ((error as NodeJS.ErrnoException).code === "EROFS")
    return "its file system is read-only. Mount it for writing, or set DATA_DIR to another folder.";
  const folder = `'${dataDir.replaceAll("'", "'\\''")}'`;
  if (owner === (process.getuid?.() ?? owner))
    return `its permissions forbid it. Run: chmod -R u+rwX ${folder}`;
  const me = ownName();
  return `its owner is ${owner === 0 ? "root" : `user ${owner}`}, and Mini Dice runs as ${me}. If that is the server's user, run as root: chown -R ${me} ${folder}`;
}

function ownName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return String(process.getuid?.());
  }
}
