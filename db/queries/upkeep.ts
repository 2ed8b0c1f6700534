import { and, eq, inArray, lte, notInArray, sql } from "drizzle-orm";
import { afterRunning, pausesOf, timeRun } from "@/lib/core/game/holiday";
import type { Database, Step } from "../engine/database";
import { restartingClocks } from "./holidays";

export interface UpkeepQueries {
  /** When a server last said that it was up. A new database begins with `first`. */
  readonly lastHeartbeat: (first: number) => Promise<number>;
  /** Moves the heartbeat on, and every running clock by `downtime`. Of racing processes, one does it. */
  readonly heartbeat: (last: number, now: number, downtime: number) => Promise<void>;
  readonly deleteExpired: (now: number) => Promise<void>;
}

export function upkeepQueries(database: Database): UpkeepQueries {
  const { orm, tables, batch } = database;
  const { marks, games, seats, sessions, subscriptions, links, throttles } = tables;
  const isHeartbeat = eq(marks.name, "heartbeat");
  const isPlaying = eq(games.status, "playing");

  async function givingBack(downtime: number, now: number): Promise<Step[]> {
    // Not the turns that began since the server came back.
    const wasRunning = and(
      lte(seats.waitingSince, now - Math.round(downtime / 2)),
      inArray(seats.gameId, orm.select({ id: games.id }).from(games).where(isPlaying)),
    );
    return [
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
        .where(wasRunning),
      // A clock that stood still for some of that time gets back only what it lost.
      ...(await restartingClocks(
        database,
        wasRunning,
        (leave, since) => afterRunning(pausesOf(leave), since, timeRun(pausesOf(leave), now - downtime, now)),
        downtime,
      )),
    ];
  }

  return {
    lastHeartbeat: async (first) => {
      const [mark] = await orm.select().from(marks).where(isHeartbeat);
      if (!mark) await orm.insert(marks).values({ name: "heartbeat", value: first }).onConflictDoNothing();
      return mark?.value ?? first;
    },
    heartbeat: async (last, now, downtime) => {
      await batch([
        {
          guard: orm
            .update(marks)
            .set({ value: now })
            .where(and(isHeartbeat, eq(marks.value, last))),
        },
        ...(downtime > 0 ? await givingBack(downtime, now) : []),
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
