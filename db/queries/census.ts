import { and, count, desc, eq, exists, gt, inArray, isNotNull, or, sql } from "drizzle-orm";
import type { Database } from "../engine/database";
import type { User } from "./users";

export type Census = Readonly<Record<"accounts" | "guests" | "players" | "runningGames", number>>;

/** Who is on this server, for its owner. */
export function censusQueries({ orm, tables: { users, games, seats } }: Database) {
  const isLive = isNotNull(users.name);
  return {
    /** `players` are those with a game that has ended or moved on since then. */
    take: async (since: number): Promise<Census> => {
      const kinds = await orm
        .select({ isGuest: users.isGuest, count: count() })
        .from(users)
        .where(isLive)
        .groupBy(users.isGuest);
      // Asked for each user, so that it costs no more as their games pile up.
      const theirs = eq(seats.userId, users.id);
      const ended = orm
        .select({ id: seats.gameId })
        .from(seats)
        .where(and(theirs, eq(seats.stage, "finished"), gt(seats.since, since)));
      const moved = orm
        .select({ id: games.id })
        .from(seats)
        .innerJoin(games, eq(games.id, seats.gameId))
        .where(and(theirs, inArray(seats.stage, ["turn", "waiting", "device"]), gt(games.changedAt, since)));
      const [players] = await orm
        .select({ count: count() })
        .from(users)
        .where(or(exists(ended), exists(moved)));
      const [running] = await orm.select({ count: count() }).from(games).where(eq(games.status, "playing"));
      return {
        accounts: kinds.find(({ isGuest }) => !isGuest)?.count ?? 0,
        guests: kinds.find(({ isGuest }) => isGuest)?.count ?? 0,
        players: players?.count ?? 0,
        runningGames: running?.count ?? 0,
      };
    },
    /** By a part of their name, or their whole address or id. Accounts come first, and then the newest. */
    search: async (typed: string, looseName: string, offset: number, limit: number): Promise<User[]> => {
      const holding = (text: string): string => `%${text.replace(/[!%_]/g, "!$&")}%`;
      const matches = or(
        sql`${users.looseName} like ${holding(looseName)} escape '!'`,
        // A guest's name has no key.
        sql`lower(${users.name}) like lower(${holding(typed)}) escape '!'`,
        eq(users.email, typed.toLowerCase()),
        eq(users.id, typed),
      );
      const rows = await orm
        .select()
        .from(users)
        .where(and(isLive, matches))
        .orderBy(users.isGuest, desc(users.createdAt), users.id)
        .limit(limit)
        .offset(offset);
      return rows.map((row) => ({ ...row, name: row.name ?? "" }));
    },
  };
}
