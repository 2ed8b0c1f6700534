import { and, eq, exists, lte, sql } from "drizzle-orm";
import type { Database, Step, Tables } from "../engine/database";
import { prepare } from "./prepare";

export type NewJob = Pick<Tables["jobs"]["$inferInsert"], "key" | "kind" | "batch" | "payload" | "runAt">;

export interface Claim {
  readonly batch: string;
  readonly lease: string;
}

export interface JobQueries {
  /** A job whose key is already queued is dropped. */
  readonly add: (jobs: readonly NewJob[]) => Promise<void>;
  readonly dueBatches: (kind: string, now: number, limit: number) => Promise<string[]>;
  /** Leases all the free jobs of a batch, provided one of them is due. */
  readonly claim: (
    claim: Claim,
    now: number,
    until: number,
  ) => Promise<{ payload: unknown; failures: number }[]>;
  readonly finish: (claim: Claim) => Promise<void>;
  readonly postpone: (claim: Claim, runAt: number, failures: number) => Promise<void>;
}

/** For writing jobs in the same batch as their cause. */
export function addingJobs({ orm, tables }: Database, jobs: readonly NewJob[]): Step[] {
  return jobs.length > 0
    ? [
        orm
          .insert(tables.jobs)
          .values([...jobs])
          .onConflictDoNothing(),
      ]
    : [];
}

export function jobQueries(database: Database): JobQueries {
  const {
    orm,
    tables: { jobs },
  } = database;
  const now = sql.placeholder("now");
  const selectDue = prepare(
    "due_jobs",
    orm
      .select({ batch: jobs.batch })
      .from(jobs)
      .where(and(eq(jobs.kind, sql.placeholder("kind")), lte(jobs.runAt, now), lte(jobs.leasedUntil, now)))
      .orderBy(jobs.runAt)
      .limit(sql.placeholder("limit")),
  );
  const held = ({ batch, lease }: Claim): ReturnType<typeof and> =>
    and(eq(jobs.batch, batch), eq(jobs.lease, lease));

  return {
    add: async (added) => {
      if (added.length > 0) await database.batch(addingJobs(database, added));
    },
    dueBatches: async (kind, now, limit) => [
      ...new Set((await selectDue.execute({ kind, now, limit })).map(({ batch }) => batch)),
    ],
    claim: ({ batch, lease }, now, leasedUntil) => {
      const free = and(eq(jobs.batch, batch), lte(jobs.leasedUntil, now));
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
        .returning({ payload: jobs.payload, failures: jobs.failures });
    },
    finish: async (claim) => {
      await orm.delete(jobs).where(held(claim));
    },
    postpone: async (claim, runAt, failures) => {
      await orm.update(jobs).set({ runAt, failures, lease: null, leasedUntil: 0 }).where(held(claim));
    },
  };
}
