import { accessSync, constants, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "@/lib/base/settings";
import { DATABASE_FILE } from "@/server/installation";
import { SECRETS_FILE, storedAuthSecret } from "@/server/secrets";
import { type Finding, fine, wrong } from "./doctor-finding";

const { R_OK, W_OK, X_OK } = constants;

export function checkFolder({ DATA_DIR, DATABASE_URL, AUTH_SECRET }: Settings): Finding[] {
  if (DATABASE_URL) return [fine("Not needed with DATABASE_URL.")];
  if (!existsSync(DATA_DIR) || !statSync(DATA_DIR).isDirectory())
    return [wrong(`There is no folder ${DATA_DIR}. Run this where the server runs, or set DATA_DIR.`)];

  const secrets = join(DATA_DIR, SECRETS_FILE);
  const usesSecrets = !AUTH_SECRET && existsSync(secrets);
  // Root may use any file, so it asks instead what the folder's owner would find.
  const owner = process.getuid?.() === 0 ? statSync(DATA_DIR).uid : 0;
  const files = ["", "-wal", "-shm"]
    .map((ending) => join(DATA_DIR, DATABASE_FILE + ending))
    .filter(existsSync);
  const problems = [
    lackOfRights(DATA_DIR, R_OK | W_OK | X_OK, owner),
    ...files.map((file) => lackOfRights(file, R_OK | W_OK, owner)),
    usesSecrets ? lackOfRights(secrets, R_OK, owner) : undefined,
  ].filter((problem) => problem !== undefined);
  if (problems.length > 0) return problems;

  if (usesSecrets) {
    storedAuthSecret(DATA_DIR);
    if (isOpenToAll(DATA_DIR, X_OK) && isOpenToAll(secrets, R_OK))
      return [wrong(`Every user of this machine can read ${secrets}. Run chmod 600 on it.`)];
  }
  return [fine(`${DATA_DIR} can be read and written.`)];
}

function isOpenToAll(path: string, rights: number): boolean {
  return process.platform !== "win32" && (statSync(path).mode & rights) === rights;
}

function lackOfRights(path: string, rights: number, owner: number): Finding | undefined {
  const { uid } = statSync(path);
  if (owner !== 0 && uid !== owner && !isOpenToAll(path, rights))
    return wrong(
      `${path} belongs to user ${uid}, and its folder to user ${owner}. Give it to the server's user with chown.`,
    );
  try {
    accessSync(path, rights);
    return undefined;
  } catch (error) {
    return wrong(
      `This user may not use ${path} (${String((error as NodeJS.ErrnoException).code)}), which belongs to user ${uid}. Run this as the server's user, or mend the rights with chown and chmod.`,
    );
  }
}
