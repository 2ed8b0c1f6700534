import { and, count, eq, inArray, isNull } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";
import { jobSteps, type NewJob } from "./jobs";

export type Report = Tables["reports"]["$inferSelect"];

export function reportQueries(database: Database) {
  const {
    orm,
    batch,
    tables: { reports },
  } = database;
  const isOpen = isNull(reports.dismissedAt);
  return {
    /** One whose id is there already is dropped. */
    add: async (added: readonly Omit<Report, "dismissedAt">[], jobs: readonly NewJob[]): Promise<void> => {
      await batch([
        orm
          .insert(reports)
          .values([...added])
          .onConflictDoNothing(),
        ...jobSteps(database, jobs),
      ]);
    },
    openCount: async (): Promise<number> =>
      (await orm.select({ count: count() }).from(reports).where(isOpen))[0]?.count ?? 0,
    by: (reporterId: string): Promise<Report[]> =>
      orm.select().from(reports).where(eq(reports.reporterId, reporterId)).orderBy(reports.at, reports.id),
    /** Those that are not dismissed, oldest first. */
    open: (): Promise<Report[]> => orm.select().from(reports).where(isOpen).orderBy(reports.at, reports.id),
    dismiss: async (ids: readonly string[], dismissedAt: number): Promise<void> => {
      await orm
        .update(reports)
        .set({ dismissedAt })
        .where(and(isOpen, inArray(reports.id, [...ids])));
    },
  };
}
