import { constants, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Finding, fine, wrong } from "@/lib/base/finding";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";
import { DATABASE_FILE } from "./data-files";
import { requireAccess, type Access, ACCESS_MODES } from "./file-access";
import { SECRETS_FILE, storedAuthSecret } from "./secrets";

const { R_OK, X_OK } = constants;

export function checkFolder({ DATA_DIR, DATABASE_URL, AUTH_SECRET }: Settings): Finding[] {
  if (DATABASE_URL) return [fine("Not needed with DATABASE_URL.")];
  if (!existsSync(DATA_DIR) || !statSync(DATA_DIR).isDirectory())
    return [wrong(`There is no folder ${DATA_DIR}. Run this where the server runs, or set DATA_DIR.`)];

  const secrets = join(DATA_DIR, SECRETS_FILE);
  const usesSecrets = !AUTH_SECRET && existsSync(secrets);
  const files = ["", "-wal", "-shm"]
    .map((ending) => join(DATA_DIR, DATABASE_FILE + ending))
    .filter(existsSync);
  requireAccess("write in", DATA_DIR, DATA_DIR);
  for (const file of files) demandOwnersRight("write", file, DATA_DIR);

  if (usesSecrets) {
    demandOwnersRight("read", secrets, DATA_DIR);
    storedAuthSecret(DATA_DIR);
    if (isOpenToAll(DATA_DIR, X_OK) && isOpenToAll(secrets, R_OK))
      return [wrong(`Every user of this machine can read ${secrets}. Run chmod 600 on it.`)];
  }
  return [fine(`${DATA_DIR} can be read and written.`)];
}

function isOpenToAll(path: string, rights: number): boolean {
  return process.platform !== "win32" && (statSync(path).mode & rights) === rights;
}

/** Root may use any file, so it asks instead what the folder's owner would find. */
function demandOwnersRight(need: Access, path: string, dataDir: string): void {
  const [owner, { uid }] = [statSync(dataDir).uid, statSync(path)];
  if (process.getuid?.() === 0 && owner !== 0 && uid !== owner && !isOpenToAll(path, ACCESS_MODES[need]))
    throw new OperatorError(
      `${path} belongs to user ${uid}, and its folder to user ${owner}. Give it to the server's user with chown.`,
    );
  requireAccess(need, path, dataDir);
}
