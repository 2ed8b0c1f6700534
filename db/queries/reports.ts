import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

export type Report = Tables["reports"]["$inferSelect"];

export interface ReportQueries {
  /** One whose id is there already is dropped. */
  readonly add: (reports: readonly Omit<Report, "dismissedAt">[]) => Promise<void>;
  readonly by: (reporterId: string) => Promise<Report[]>;
  /** Those that are not dismissed, oldest first. */
  readonly open: () => Promise<Report[]>;
  readonly dismiss: (ids: readonly string[], now: number) => Promise<void>;
}

export function reportQueries({ orm, tables: { reports } }: Database): ReportQueries {
  const isOpen = isNull(reports.dismissedAt);
  return {
    add: async (added) => {
      await orm
        .insert(reports)
        .values([...added])
        .onConflictDoNothing();
    },
    by: (reporterId) =>
      orm.select().from(reports).where(eq(reports.reporterId, reporterId)).orderBy(reports.at, reports.id),
    open: () => orm.select().from(reports).where(isOpen).orderBy(reports.at, reports.id),
    dismiss: async (ids, dismissedAt) => {
      await orm
        .update(reports)
        .set({ dismissedAt })
        .where(and(isOpen, inArray(reports.id, [...ids])));
    },
  };
}
