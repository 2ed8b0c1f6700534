import type { Context } from "@/lib/base/context";
import { MINUTE, SECOND } from "@/lib/base/time";
import { shiftAfterOutage } from "@/lib/core/game/clock";

const HEARTBEAT = 20 * SECOND;
const OUTAGE = MINUTE;

/**
 * Says that a server is up. A silence of over a minute means that none was, and every running turn gets
 * that time back. Deadlines must not be enforced before this has run.
 */
export async function noteUptime(context: Context): Promise<void> {
  const now = context.now();
  const last = await context.store.upkeep.lastHeartbeat(now);
  const silence = now - last;
  if (silence < HEARTBEAT) return;
  const shift =
    silence > OUTAGE ? shiftAfterOutage(await context.store.games.pausableClocks(), silence, now) : undefined;
  await context.store.upkeep.heartbeat(last, now, shift);
}

export async function isAnyServerUp(store: Context["store"], now: number): Promise<boolean> {
  // A database that has never had a heartbeat is given one that is long past.
  return now - (await store.upkeep.lastHeartbeat(now - 2 * OUTAGE)) <= OUTAGE;
}
