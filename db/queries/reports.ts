import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

export type Report = Tables["reports"]["$inferSelect"];

export function reportQueries({ orm, tables: { reports } }: Database) {
  const isOpen = isNull(reports.dismissedAt);
  return {
    /** One whose id is there already is dropped. */
    add: async (added: readonly Omit<Report, "dismissedAt">[]): Promise<void> => {
      await orm
        .insert(reports)
        .values([...added])
        .onConflictDoNothing();
    },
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
