import { and, eq, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import type { Holiday, Leave } from "@/lib/core/game/holiday";
import type { Database, Step } from "../engine/database";
import { addingJobs, type NewJob } from "./jobs";
import type { User } from "./users";

export interface HolidayQueries {
  /** False when the user's holidays have changed since they were read. */
  readonly replace: (user: User, holidays: readonly Holiday[], jobs: readonly NewJob[]) => Promise<boolean>;
}

/** Has a user's games count as changed: open pages hear of it, and what was decided on an older load is decided again. */
export function touchingGames(
  { orm, tables: { games, seats } }: Database,
  userId: string,
  which: "open" | "all",
): Step {
  const own = orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, userId));
  return orm
    .update(games)
    .set({ version: sql`${games.version} + 1` })
    .where(and(inArray(games.id, own), which === "open" ? isNull(games.endedAt) : undefined));
}

/**
 * Gives a new start to the running clocks, among some seats, of those who have had a holiday. `shifted` is what
 * earlier steps of the batch add to them. A clock that has changed since this read it is left alone.
 */
export async function restartingClocks(
  { orm, tables: { seats, users } }: Database,
  among: SQL | undefined,
  startOf: (leave: Leave, waitingSince: number) => number,
  shifted = 0,
): Promise<Step[]> {
  const { gameId, seat, waitingSince, backAt } = seats;
  const rows = await orm
    .select({ gameId, seat, waitingSince, backAt, holidays: users.holidays })
    .from(seats)
    .innerJoin(users, eq(users.id, seats.userId))
    .where(and(among, eq(seats.stage, "turn"), isNotNull(users.holidays)));
  return rows.flatMap((row) => {
    if (row.waitingSince === null) return [];
    const start = startOf(row, row.waitingSince);
    return orm
      .update(seats)
      .set({ waitingSince: start, since: start })
      .where(and(eq(gameId, row.gameId), eq(seat, row.seat), eq(waitingSince, row.waitingSince + shifted)));
  });
}

export function holidayQueries(database: Database): HolidayQueries {
  const {
    orm,
    tables: { users },
    batch,
  } = database;
  return {
    replace: ({ id, holidaysVersion }, holidays, jobs) =>
      batch([
        {
          guard: orm
            .update(users)
            .set({ holidays, holidaysVersion: holidaysVersion + 1 })
            .where(and(eq(users.id, id), isNotNull(users.name), eq(users.holidaysVersion, holidaysVersion))),
        },
        touchingGames(database, id, "open"),
        ...addingJobs(database, jobs),
      ]),
  };
}
