import { and, between, count, desc, eq, gte, inArray, max, sql, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Look } from "@/lib/core/game/keeper";
import type { Database } from "../engine/database";
import type { Club } from "./clubs";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export interface Member extends Look {
  readonly userId: string;
  readonly isPrivate: boolean;
  /** Their totals in the two daily games that can still be finished. */
  readonly today: number | null;
  readonly yesterday: number | null;
}

export interface DailySum {
  readonly days: number;
  readonly total: number;
}

/** What a club's page shows. */
export function clubBoardQueries({ orm, tables }: Database) {
  const { clubMembers, clubGames, dailyTries, seats, users } = tables;
  const inClub = eq(clubMembers.clubId, sql.placeholder("clubId"));
  const totalOn = (day: string): SQL<number | null> =>
    sql`(select ${dailyTries.total} from ${dailyTries} where ${dailyTries.userId} = ${clubMembers.userId} and ${dailyTries.day} = ${sql.placeholder(day)})`;
  const selectMembers = prepare(
    "club_members",
    orm
      .select({
        userId: clubMembers.userId,
        ...lookOf(users),
        isPrivate: users.isPrivate,
        today: totalOn("today"),
        yesterday: totalOn("yesterday"),
      })
      .from(clubMembers)
      .innerJoin(users, eq(users.id, clubMembers.userId))
      .where(inClub)
      .orderBy(clubMembers.joinedAt, clubMembers.userId),
  );
  const selectLatest = prepare(
    "club_games",
    orm
      .select({ id: clubGames.gameId })
      .from(clubGames)
      .where(eq(clubGames.clubId, sql.placeholder("clubId")))
      .orderBy(desc(clubGames.endedAt))
      .limit(sql.placeholder("limit")),
  );
  // A full club's month is 6,000 rows. Those of closed days change only when a guest's games move into an account.
  const sums = new LRUCache<string, ReadonlyMap<string, DailySum>>({ max: 200, ttl: 60_000 });

  return {
    /** The longest-standing first. */
    members: (clubId: string, today: number): Promise<Member[]> =>
      selectMembers.execute({ clubId, today, yesterday: today - 1 }),
    /** Each member's finished daily games, for days that have closed. */
    dailySums: async (
      { id, version }: Club,
      from: number,
      to: number,
    ): Promise<ReadonlyMap<string, DailySum>> => {
      const key = [id, version, from, to].join();
      const known = sums.get(key);
      if (known) return known;
      const members = orm
        .select({ id: clubMembers.userId })
        .from(clubMembers)
        .where(eq(clubMembers.clubId, id));
      const rows = await orm
        .select({
          userId: dailyTries.userId,
          days: count(dailyTries.total),
          total: sql`coalesce(sum(${dailyTries.total}), 0)`.mapWith(Number),
        })
        .from(dailyTries)
        .where(and(inArray(dailyTries.userId, members), between(dailyTries.day, from, to)))
        .groupBy(dailyTries.userId);
      const found = new Map(rows.map(({ userId, ...sum }) => [userId, sum]));
      sums.set(key, found);
      return found;
    },
    /** Newest first. */
    latestGames: async (clubId: string, limit: number): Promise<string[]> =>
      (await selectLatest.execute({ clubId, limit })).map(({ id }) => id),
    /** Lists those of these games that have finished with each club, or the one named, that has two of their players. */
    addFinishedGames: async (gameIds: readonly string[], clubId?: string): Promise<void> => {
      const rows = await orm
        .select({
          clubId: clubMembers.clubId,
          gameId: seats.gameId,
          endedAt: max(seats.since).mapWith(Number),
        })
        .from(seats)
        .innerJoin(clubMembers, eq(clubMembers.userId, seats.userId))
        .where(
          and(
            inArray(seats.gameId, [...gameIds]),
            eq(seats.stage, "finished"),
            clubId === undefined ? undefined : eq(clubMembers.clubId, clubId),
          ),
        )
        .groupBy(clubMembers.clubId, seats.gameId)
        .having(gte(count(), 2));
      if (rows.length > 0) await orm.insert(clubGames).values(rows).onConflictDoNothing();
    },
  };
}
