import { and, between, count, desc, eq, gte, inArray, isNull, max, or, sql, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { bestDays } from "@/lib/core/club/month";
import type { Holiday } from "@/lib/core/game/holiday";
import type { Database } from "../engine/database";
import type { Club } from "./clubs";
import { lookOf, type Person } from "./look";
import { prepare } from "./prepare";

export interface Member extends Person {
  readonly suspendedAt: number | null;
  readonly holidays: readonly Holiday[] | null;
  /** Their totals in the two daily games that can still be finished. */
  readonly today: number | null;
  readonly yesterday: number | null;
}

/** What a club's page shows. */
export function clubBoardQueries({ orm, tables }: Database) {
  const { clubMembers, clubGames, dailyTries, games, seats, users } = tables;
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
        suspendedAt: users.suspendedAt,
        holidays: users.holidays,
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
  const selectRunning = prepare(
    "club_running",
    orm
      .select({ id: games.id })
      .from(games)
      .where(
        and(
          eq(games.clubId, sql.placeholder("clubId")),
          inArray(games.status, ["lobby", "playing"]),
          isNull(games.leagueId),
        ),
      )
      .orderBy(desc(games.createdAt))
      .limit(sql.placeholder("limit")),
  );
  // A full club's month is 6,000 rows. Those of closed days change only when a guest's games move into an account.
  const sums = new LRUCache<string, ReadonlyMap<string, readonly number[]>>({ max: 200, ttl: 60_000 });

  return {
    /** The longest-standing first. */
    members: (clubId: string, today: number): Promise<Member[]> =>
      selectMembers.execute({ clubId, today, yesterday: today - 1 }),
    /** Each member's best totals in the daily game, for days that have closed. */
    bestDays: async (
      { id, version }: Club,
      from: number,
      to: number,
    ): Promise<ReadonlyMap<string, readonly number[]>> => {
      const key = [id, version, from, to].join();
      const known = sums.get(key);
      if (known) return known;
      const members = orm
        .select({ id: clubMembers.userId })
        .from(clubMembers)
        .where(eq(clubMembers.clubId, id));
      const rows = await orm
        .select({ userId: dailyTries.userId, total: dailyTries.total })
        .from(dailyTries)
        .where(and(inArray(dailyTries.userId, members), between(dailyTries.day, from, to)));
      const found = new Map<string, number[]>();
      for (const { userId, total } of rows)
        if (total !== null) found.set(userId, bestDays([...(found.get(userId) ?? []), total]));
      sums.set(key, found);
      return found;
    },
    /** Newest first. */
    latestGames: async (clubId: string, limit: number): Promise<string[]> =>
      (await selectLatest.execute({ clubId, limit })).map(({ id }) => id),
    /** The club's own games that have not ended, apart from a league's. Newest first. */
    runningGames: async (clubId: string, limit: number): Promise<string[]> =>
      (await selectRunning.execute({ clubId, limit })).map(({ id }) => id),

    /** The club's own games in which a user has a seat or, on a pad, is stood for. */
    gamesOf: async (clubId: string, userId: string): Promise<string[]> =>
      (
        await orm
          .select({ id: games.id })
          .from(games)
          .innerJoin(seats, eq(seats.gameId, games.id))
          .where(and(eq(games.clubId, clubId), or(eq(seats.userId, userId), eq(seats.memberId, userId))))
      ).map(({ id }) => id),

    /** Lists those of these games that have finished with each club, or the one named, that has two of their players. */
    addFinishedGames: async (gameIds: readonly string[], clubId?: string): Promise<void> => {
      const rows = await orm
        .select({
          clubId: clubMembers.clubId,
          gameId: seats.gameId,
          endedAt: max(seats.since).mapWith(Number),
        })
        .from(seats)
        .innerJoin(clubMembers, eq(clubMembers.userId, sql`coalesce(${seats.memberId}, ${seats.userId})`))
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
