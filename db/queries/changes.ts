import { gte, inArray, sql } from "drizzle-orm";
import type { Database } from "../engine/database";
import { prepare } from "./prepare";

/** Few enough to be the parameters of one query. */
const PAGE = 1000;

export function changeQueries({ orm, tables: { games, seats, happenings } }: Database) {
  const selectSince = prepare(
    "changed_games",
    orm
      .select({ id: games.id, version: games.version })
      .from(games)
      .where(gte(games.changedAt, sql.placeholder("time"))),
  );
  return {
    /** The games that any process has written since a time. */
    since: (time: number): Promise<{ id: string; version: number }[]> => selectSince.execute({ time }),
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
