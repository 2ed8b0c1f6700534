import type { Context } from "@/lib/base/context";
import type { JobKind } from "@/lib/base/job";
import { HOUR, SECOND } from "@/lib/base/time";
import { sweepGuests } from "@/lib/workflows/guests";
import { jobKindsOf, runDueJobs } from "@/lib/workflows/run-jobs";
import { noteUptime } from "@/lib/workflows/uptime";
import { type OutageLog, outageLog } from "./outage";
import { startLoop } from "./loop";

/** How soon a job is found that time or another process has made due. This process's own are found at once. */
const POLL_EVERY = 2 * SECOND;
const NOTE_UPTIME_EVERY = 10 * SECOND;

/**
 * Runs jobs until the function it returns is called. One query finds the kinds that are due, and each of those runs
 * by itself, so that a mail server that hangs holds up nothing but mail.
 */
export function startJobRunner(context: Context): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const kinds = jobKindsOf(context.settings);
  const running = new Map<JobKind, Promise<void>>();
  const outages = new Map<JobKind, OutageLog>();
  let notedAt = -Infinity;

  async function startDueJobs(): Promise<void> {
    const now = context.now();
    if (Math.abs(now - notedAt) >= NOTE_UPTIME_EVERY) {
      await noteUptime(context);
      notedAt = now;
    }
    for (const kind of await context.store.jobs.dueKinds(kinds, now)) {
      if (running.has(kind)) continue;
      const outage = outages.get(kind) ?? outageLog(context.log.child({ kind }), "jobs");
      outages.set(kind, outage);
      const run = runDueJobs(context, [kind], signal)
        .then(outage.worked)
        .then(jobs.wake, outage.failed)
        .finally(() => running.delete(kind));
      running.set(kind, run);
    }
  }

  const jobs = startLoop(context, POLL_EVERY, signal, startDueJobs);
  context.store.onWrite(jobs.wake);
  const loops = [
    jobs,
    startLoop(context, HOUR, signal, () => context.store.upkeep.deleteExpired(context.now())),
    startLoop(context, HOUR, signal, () => sweepGuests(context)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops.map(({ ended }) => ended));
    await Promise.all(running.values());
  };
}
