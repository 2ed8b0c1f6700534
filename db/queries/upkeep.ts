import { and, eq, inArray, lte, notInArray, sql } from "drizzle-orm";
import type { ClockShift } from "@/lib/core/game/clock";
import type { Database } from "../engine/database";
import { clockShiftSteps } from "./game-writes";

export type LastBackup = Readonly<Record<"at" | "kept", number>>;

const BACKUP_MARKS = ["backed-up-at", "backups-kept"] as const;

export function upkeepQueries(database: Database) {
  const { orm, tables, batch } = database;
  const {
    marks,
    sessions,
    subscriptions,
    links,
    throttles,
    receipts,
    doorRequests,
    screenCodes,
    ownerLinks,
    jobs,
  } = tables;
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
    /** For the servers that do not make the backups. */
    noteBackup: async ({ at, kept }: LastBackup): Promise<void> => {
      await orm
        .insert(marks)
        .values([
          { name: "backed-up-at", value: at },
          { name: "backups-kept", value: kept },
        ])
        .onConflictDoUpdate({ target: marks.name, set: { value: sql`excluded.value` } });
    },
    lastBackup: async (): Promise<LastBackup | undefined> => {
      const rows = await orm.select().from(marks);
      const [at, kept] = BACKUP_MARKS.map((name) => rows.find((row) => row.name === name));
      return at && kept && { at: at.value, kept: kept.value };
    },
    /** For a copy of the database, whose server has none of those files and may make none. */
    forgetBackups: async (): Promise<void> => {
      await batch([
        orm.delete(marks).where(inArray(marks.name, BACKUP_MARKS)),
        orm.delete(jobs).where(eq(jobs.kind, "backup")),
      ]);
    },
    deleteExpired: async (now: number): Promise<void> => {
      await batch([
        ...[sessions, links, throttles, receipts, doorRequests, screenCodes, ownerLinks].map((table) =>
          orm.delete(table).where(lte(table.expiresAt, now)),
        ),
        orm
          .delete(subscriptions)
          .where(notInArray(subscriptions.sessionId, orm.select({ id: sessions.id }).from(sessions))),
      ]);
    },
  };
}
