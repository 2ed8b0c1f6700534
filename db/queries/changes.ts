import { eq, gte, inArray, sql } from "drizzle-orm";
import type { Database } from "../engine/database";
import { prepare } from "./prepare";

/** Few enough to be the parameters of one query. */
const PAGE = 1000;

export interface Change {
  readonly of: "game" | "user";
  readonly id: string;
  readonly version: number;
}

export function changeQueries({
  orm,
  tables: { games, seats, happenings, clubs, clubNotices, doorRequests },
}: Database) {
  const time = sql.placeholder("time");
  const selectSince = prepare(
    "changes",
    orm
      .select({ of: sql<Change["of"]>`'game'`, id: games.id, version: sql`${games.version}`.mapWith(Number) })
      .from(games)
      .where(gte(games.changedAt, time))
      .unionAll(
        orm
          .select({ of: sql<Change["of"]>`'user'`, id: clubNotices.userId, version: clubNotices.at })
          .from(clubNotices)
          .where(gte(clubNotices.at, time)),
      )
      .unionAll(
        orm
          .select({ of: sql<Change["of"]>`'user'`, id: clubs.ownerId, version: doorRequests.at })
          .from(doorRequests)
          .innerJoin(clubs, eq(clubs.id, doorRequests.placeId))
          .where(gte(doorRequests.at, time)),
      ),
  );

  return {
    /** The games that any process has written since a time, and the users for whom a club has had news. */
    since: (time: number): Promise<Change[]> => selectSince.execute({ time }),

    /** Everyone whose home page can show one of these games. */
    affectedUserIds: async (gameIds: readonly string[]): Promise<string[]> => {
      const users: string[] = [];
      for (let first = 0; first < gameIds.length; first += PAGE) {
        const page = gameIds.slice(first, first + PAGE);
        const rows = await orm
          .select({ userId: seats.userId })
          .from(seats)
          .where(inArray(seats.gameId, page))
          .union(
            orm
              .select({ userId: happenings.userId })
              .from(happenings)
              .where(inArray(happenings.gameId, page)),
          );
        users.push(...rows.flatMap(({ userId }) => userId ?? []));
      }
      return users;
    },
  };
}
