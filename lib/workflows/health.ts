import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@/db/store";
import type { Context } from "@/lib/base/context";
import { SECOND } from "@/lib/base/time";

/** Anyone may ask, so a write that worked stands for this long. */
const CACHED_FOR = SECOND;
/** A write that is still waiting for a lock by then leaves the answer as it was. */
const PROBE_TIMEOUT = SECOND / 4;

interface Probe {
  canWrite: boolean;
  endedAt: number;
  running?: Promise<void>;
}

const probes = new WeakMap<Store, Probe>();

/** Whether the database answers, and takes writes. */
export async function isHealthy({ store, now }: Context): Promise<boolean> {
  const probe = probes.get(store) ?? { canWrite: true, endedAt: -Infinity };
  probes.set(store, probe);
  if (!(await succeeds(store.users.isEmpty()))) return false;
  if (!probe.canWrite || now() - probe.endedAt >= CACHED_FOR)
    probe.running ??= succeeds(store.tryWriting()).then((canWrite) => {
      Object.assign(probe, { canWrite, endedAt: now(), running: undefined });
    });
  await Promise.race([probe.running, sleep(PROBE_TIMEOUT)]);
  return probe.canWrite;
}

function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
