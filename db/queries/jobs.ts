import { and, eq, exists, gt, inArray, isNotNull, isNull, lte, sql } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";
import { prepare, prepareShapes } from "./prepare";

export type NewJob = Pick<Tables["jobs"]["$inferInsert"], "key" | "kind" | "batch" | "payload" | "runAt">;

export interface Claim {
  readonly batch: string;
  readonly lease: string;
}

type JobRow = Tables["jobs"]["$inferSelect"];
export type ClaimedJob = Pick<JobRow, "key" | "payload" | "runAt" | "failures">;
export type FailingJob = Pick<JobRow, "kind" | "failures" | "lastError" | "setAsideAt">;
type JobChange = Partial<Pick<JobRow, "runAt" | "failures" | "lastError" | "setAsideAt">>;

export const NO_FAILURES = { failures: 0, lastError: null, setAsideAt: null };

/** For writing jobs in the same batch as their cause. */
export function jobSteps({ orm, tables }: Database, jobs: readonly NewJob[]): BatchStep[] {
  // PostgreSQL refuses an upsert that names a key twice.
  const distinct = jobs.filter(({ key }, index) => jobs.findIndex((other) => other.key === key) === index);
  return jobs.length > 0
    ? [
        orm
          .insert(tables.jobs)
          .values(distinct)
          .onConflictDoUpdate({
            target: tables.jobs.key,
            set: { ...NO_FAILURES, runAt: sql`excluded.${sql.identifier(tables.jobs.runAt.name)}` },
            setWhere: isNotNull(tables.jobs.setAsideAt),
          }),
      ]
    : [];
}

export function jobQueries(database: Database) {
  const { orm } = database;
  const { jobs } = database.tables;
  const now = sql.placeholder("now");
  const isDue = and(lte(jobs.runAt, now), lte(jobs.leasedUntil, now), isNull(jobs.setAsideAt));
  const selectDue = prepare(
    "due_jobs",
    orm
      .select({ batch: jobs.batch })
      .from(jobs)
      .where(and(eq(jobs.kind, sql.placeholder("kind")), isDue))
      .orderBy(jobs.runAt)
      .limit(sql.placeholder("limit")),
  );
  // Naming the kinds lets the index skip all that lies in the future.
  const selectDueKinds = prepareShapes("due_kinds", (...kinds: string[]) =>
    orm
      .select({ kind: jobs.kind })
      .from(jobs)
      .where(and(inArray(jobs.kind, kinds), isDue))
      .groupBy(jobs.kind),
  );
  const held = ({ batch, lease }: Claim): ReturnType<typeof and> =>
    and(eq(jobs.batch, batch), eq(jobs.lease, lease));

  return {
    /** A job whose key is already queued is dropped, unless that one was set aside, which then starts afresh. */
    add: async (added: readonly NewJob[]): Promise<void> => {
      if (added.length > 0) await database.batch(jobSteps(database, added));
    },
    dueKinds: async <Kind extends string>(kinds: readonly Kind[], now: number): Promise<Kind[]> => {
      const due = await selectDueKinds(...kinds).execute({ now });
      return kinds.filter((kind) => due.some((row) => row.kind === kind));
    },
    dueBatches: async (kind: string, now: number, limit: number): Promise<string[]> => [
      ...new Set((await selectDue.execute({ kind, now, limit })).map(({ batch }) => batch)),
    ],
    /** Leases all the free jobs of a batch, provided one of them is due. */
    claim: ({ batch, lease }: Claim, now: number, leasedUntil: number): Promise<ClaimedJob[]> => {
      const free = and(eq(jobs.batch, batch), lte(jobs.leasedUntil, now), isNull(jobs.setAsideAt));
      const oneIsDue = exists(
        orm
          .select({ key: jobs.key })
          .from(jobs)
          .where(and(free, lte(jobs.runAt, now))),
      );
      return orm
        .update(jobs)
        .set({ lease, leasedUntil })
        .where(and(free, oneIsDue))
        .returning({ key: jobs.key, payload: jobs.payload, runAt: jobs.runAt, failures: jobs.failures });
    },
    /** Never shortens it, since two extensions may arrive out of order. */
    extend: async (claim: Claim, leasedUntil: number): Promise<void> => {
      await orm
        .update(jobs)
        .set({ leasedUntil })
        .where(and(held(claim), lte(jobs.leasedUntil, leasedUntil)));
    },
    finish: async (claim: Claim, keys: readonly string[]): Promise<void> => {
      await orm.delete(jobs).where(and(held(claim), inArray(jobs.key, [...keys])));
    },
    release: async (claim: Claim, key: string, change: JobChange): Promise<void> => {
      await orm
        .update(jobs)
        .set({ ...change, lease: null, leasedUntil: 0 })
        .where(and(held(claim), eq(jobs.key, key)));
    },
    byKey: async (key: string): Promise<JobRow | undefined> =>
      (await orm.select().from(jobs).where(eq(jobs.key, key)))[0],
    /** Queues a job, or starts the one with its key afresh at its time. */
    restart: async (job: NewJob): Promise<void> => {
      await database.batch([
        orm
          .insert(jobs)
          .values(job)
          .onConflictDoUpdate({ target: jobs.key, set: { ...NO_FAILURES, runAt: job.runAt } }),
      ]);
    },
    /** For a database that was copied while jobs were running, which nobody is going to finish. */
    endLeases: async (): Promise<void> => {
      await orm.update(jobs).set({ lease: null, leasedUntil: 0 }).where(isNotNull(jobs.lease));
    },
    /** Those that have failed and are still there, set aside or not. */
    failing: (): Promise<FailingJob[]> =>
      orm
        .select({
          kind: jobs.kind,
          failures: jobs.failures,
          lastError: jobs.lastError,
          setAsideAt: jobs.setAsideAt,
        })
        .from(jobs)
        .where(gt(jobs.failures, 0))
        .orderBy(jobs.kind, jobs.failures),
    /** Makes all of those due, as if they were new. Gives their number. */
    retry: async (runAt: number): Promise<number> =>
      (
        await orm
          .update(jobs)
          .set({ ...NO_FAILURES, runAt })
          .where(gt(jobs.failures, 0))
          .returning({ key: jobs.key })
      ).length,
  };
}
