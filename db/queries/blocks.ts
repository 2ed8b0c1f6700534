import { and, eq, inArray, or, sql } from "drizzle-orm";
import { OPEN_STAGES } from "@/lib/core/game/summary";
import type { Database, Tables } from "../engine/database";

export type Block = Tables["blocks"]["$inferSelect"];

export function blockQueries({ orm, tables: { blocks, games, seats, users } }: Database) {
  return {
    add: async (userId: string, blockedId: string): Promise<void> => {
      await orm.insert(blocks).values({ userId, blockedId }).onConflictDoNothing();
    },
    remove: async (userId: string, blockedId: string): Promise<void> => {
      await orm.delete(blocks).where(and(eq(blocks.userId, userId), eq(blocks.blockedId, blockedId)));
    },
    /** The names that a user has blocked. */
    namesBlockedBy: async (userId: string): Promise<string[]> => {
      const rows = await orm
        .select({ name: users.name })
        .from(blocks)
        .innerJoin(users, eq(users.id, blocks.blockedId))
        .where(eq(blocks.userId, userId))
        .orderBy(users.nameKey);
      return rows.flatMap(({ name }) => name ?? []);
    },
    /** Each block, or each of one user's, with each lobby and open table at which both sides have a seat. */
    atTables: (userId?: string): Promise<{ userId: string; blockedId: string; gameId: string }[]> =>
      orm
        .select({ userId: blocks.userId, blockedId: blocks.blockedId, gameId: seats.gameId })
        .from(blocks)
        .innerJoin(seats, and(eq(seats.userId, blocks.userId), inArray(seats.stage, [...OPEN_STAGES])))
        .innerJoin(games, eq(games.id, seats.gameId))
        .where(
          and(
            userId === undefined ? undefined : eq(blocks.userId, userId),
            or(eq(games.status, "lobby"), eq(games.isOpen, true)),
            sql`exists (select 1 from ${seats} other where other.game_id = ${seats.gameId} and other.user_id = ${blocks.blockedId})`,
          ),
        ),
    /** Those among `otherIds` who have blocked the user, or whom the user has blocked. */
    eitherWay: async (id: string, otherIds: readonly string[]): Promise<string[]> => {
      const { userId, blockedId } = blocks;
      const rows = await orm
        .select()
        .from(blocks)
        .where(
          or(
            and(eq(userId, id), inArray(blockedId, [...otherIds])),
            and(eq(blockedId, id), inArray(userId, [...otherIds])),
          ),
        );
      return rows.map((row) => (row.userId === id ? row.blockedId : row.userId));
    },
    among: (userIds: readonly string[]): Promise<Block[]> =>
      orm
        .select()
        .from(blocks)
        .where(and(inArray(blocks.userId, [...userIds]), inArray(blocks.blockedId, [...userIds]))),
  };
}
