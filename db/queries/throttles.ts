import { and, eq, gt, lt, lte, or, sql } from "drizzle-orm";
import type { Database } from "../engine/database";

export function throttleQueries({ orm, tables: { throttles }, batch }: Database) {
  return {
    /** Counts one use in the key's window, unless it already has `limit` of them. */
    take: (key: string, limit: number, windowMs: number, now: number): Promise<boolean> => {
      const expired = lte(throttles.expiresAt, now);
      const upsert = orm
        .insert(throttles)
        .values({ key, count: 1, expiresAt: now + windowMs })
        .onConflictDoUpdate({
          target: throttles.key,
          set: {
            count: sql`case when ${expired} then 1 else ${throttles.count} + 1 end`,
            expiresAt: sql`case when ${expired} then ${now + windowMs} else ${throttles.expiresAt} end`,
          },
          setWhere: or(expired, lt(throttles.count, limit)),
        });
      return batch([{ guard: upsert }]);
    },
    refund: async (key: string): Promise<void> => {
      await orm
        .update(throttles)
        .set({ count: sql`${throttles.count} - 1` })
        .where(and(eq(throttles.key, key), gt(throttles.count, 0)));
    },
  };
}
