import type { FailingJob } from "@/db/queries/jobs";
import type { Context } from "@/lib/base/context";
import { plural } from "@/lib/base/plural";
import type { Outcome } from "@/lib/base/refusals";
import { type Operator, perform } from "./operator";

/** One line for all jobs of a kind that fail alike. Payloads are left out, as they hold addresses and game ids. */
export function describeJobs(jobs: readonly FailingJob[]): string[] {
  const groups = new Map<string, { job: FailingJob; count: number }>();
  for (const job of jobs.toSorted((a, b) => a.failures - b.failures)) {
    const key = JSON.stringify([job.kind, job.lastError, job.setAsideAt === null]);
    groups.set(key, { job, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].map(({ job: { kind, failures, lastError, setAsideAt }, count }) => {
    const state =
      setAsideAt === null
        ? "still being tried"
        : `set aside on ${new Date(setAsideAt).toISOString().slice(0, 10)}`;
    return `${plural(count, `${kind} job`)}, ${state} after ${plural(failures, "failure")}: ${lastError ?? "the cause is in the log"}`;
  });
}

/** Gives their number. */
export function retryJobs(context: Context, operator: Operator): Promise<Outcome<number>> {
  return perform(context, operator, "retry-jobs", async (log) => {
    const count = await context.store.jobs.retry(context.now());
    if (count > 0) await log();
    return count;
  });
}
