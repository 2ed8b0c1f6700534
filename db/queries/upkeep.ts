import { and, eq, inArray, lte, notInArray, sql } from "drizzle-orm";
import type { Database } from "../engine/database";

export interface UpkeepQueries {
  /** When a server last said that it was up. A new database begins with `first`. */
  readonly lastHeartbeat: (first: number) => Promise<number>;
  /** Moves the heartbeat on, and every running clock by `downtime`. Of racing processes, one does it. */
  readonly heartbeat: (last: number, now: number, downtime: number) => Promise<void>;
  readonly deleteExpired: (now: number) => Promise<void>;
}

export function upkeepQueries({ orm, tables, batch }: Database): UpkeepQueries {
  const { marks, games, seats, sessions, subscriptions, links, throttles } = tables;
  const isHeartbeat = eq(marks.name, "heartbeat");
  const isPlaying = eq(games.status, "playing");
  return {
    lastHeartbeat: async (first) => {
      const [mark] = await orm.select().from(marks).where(isHeartbeat);
      if (!mark) await orm.insert(marks).values({ name: "heartbeat", value: first }).onConflictDoNothing();
      return mark?.value ?? first;
    },
    heartbeat: async (last, now, downtime) => {
      const shift = [
        // The new version keeps a move that was loaded before the shift from writing the old clock back.
        orm
          .update(games)
          .set({ version: sql`${games.version} + 1` })
          .where(isPlaying),
        orm
          .update(seats)
          .set({
            waitingSince: sql`${seats.waitingSince} + ${downtime}`,
            since: sql`${seats.since} + ${downtime}`,
          })
          // Not the turns that began since the server came back.
          .where(
            and(
              lte(seats.waitingSince, now - Math.round(downtime / 2)),
              inArray(seats.gameId, orm.select({ id: games.id }).from(games).where(isPlaying)),
            ),
          ),
      ];
      await batch([
        {
          guard: orm
            .update(marks)
            .set({ value: now })
            .where(and(isHeartbeat, eq(marks.value, last))),
        },
        ...(downtime > 0 ? shift : []),
      ]);
    },
    deleteExpired: async (now) => {
      await batch([
        ...[sessions, links, throttles].map((table) => orm.delete(table).where(lte(table.expiresAt, now))),
        orm
          .delete(subscriptions)
          .where(notInArray(subscriptions.sessionId, orm.select({ id: sessions.id }).from(sessions))),
      ]);
    },
  };
}
