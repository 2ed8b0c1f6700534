import { and, eq, lte, notInArray } from "drizzle-orm";
import type { ClockShift } from "@/lib/core/game/clock";
import type { Database } from "../engine/database";
import { clockShiftSteps } from "./game-writes";

export function upkeepQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { marks, sessions, subscriptions, links, throttles, receipts, doorRequests, screenCodes } = tables;
  const isHeartbeat = eq(marks.name, "heartbeat");

  return {
    /** When a server last said that it was up. A new database begins with `first`. */
    lastHeartbeat: async (first: number): Promise<number> => {
      const [mark] = await orm.select().from(marks).where(isHeartbeat);
      if (!mark) await orm.insert(marks).values({ name: "heartbeat", value: first }).onConflictDoNothing();
      return mark?.value ?? first;
    },
    /** Moves the heartbeat on, and after an outage the clocks. Of racing processes, one does it. */
    heartbeat: async (last: number, now: number, shift?: ClockShift): Promise<void> => {
      await batch([
        {
          guard: orm
            .update(marks)
            .set({ value: now })
            .where(and(isHeartbeat, eq(marks.value, last))),
        },
        ...(shift ? clockShiftSteps(database, shift) : []),
      ]);
    },
    deleteExpired: async (now: number): Promise<void> => {
      await batch([
        ...[sessions, links, throttles, receipts, doorRequests, screenCodes].map((table) =>
          orm.delete(table).where(lte(table.expiresAt, now)),
        ),
        orm
          .delete(subscriptions)
          .where(notInArray(subscriptions.sessionId, orm.select({ id: sessions.id }).from(sessions))),
      ]);
    },
  };
}
