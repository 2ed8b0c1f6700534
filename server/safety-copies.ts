import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "@/lib/base/context";
import { DAY, HOUR } from "@/lib/base/time";

const KEPT_FOR = 30 * DAY;

/** Exactly what a migration and `restore --force` leave behind, so that a host's own files stay. */
const COPY = /^(mini-dice\.db\.format-\d+\.\d+-\d+\.bak|replaced-\d{4}-\d\d-\d\dT\d{6}-\w{6})$/;

/** They hold accounts that have since been deleted. */
async function pruneSafetyCopies({ settings: { DATA_DIR }, log, now }: Context): Promise<void> {
  // With PostgreSQL there may be no data folder.
  const names = await readdir(DATA_DIR).catch(() => []);
  for (const path of names.filter((name) => COPY.test(name)).map((name) => join(DATA_DIR, name))) {
    try {
      if (now() - (await stat(path)).mtimeMs < KEPT_FOR) continue;
      await rm(path, { recursive: true, force: true });
      log.info({ path }, "deleted an old copy of the database");
    } catch (error) {
      log.warn({ path, err: error }, "cannot delete an old copy of the database");
    }
  }
}

/** Prunes now, and then every hour for as long as the process lives. */
export function startPruningSafetyCopies(context: Context): Promise<void> {
  setInterval(() => void pruneSafetyCopies(context), HOUR).unref();
  return pruneSafetyCopies(context);
}
