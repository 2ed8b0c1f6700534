import { and, count, desc, eq, gte, inArray, lt, notInArray, or, sql } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";
import { prepare } from "./prepare";

export type Message = Tables["messages"]["$inferSelect"];

export interface SocialQueries {
  readonly block: (userId: string, blockedId: string) => Promise<void>;
  readonly unblock: (userId: string, blockedId: string) => Promise<void>;
  /** The names that a user has blocked. */
  readonly namesBlockedBy: (userId: string) => Promise<string[]>;
  /** Those among `otherIds` who have blocked the user, or whom the user has blocked. */
  readonly blockedEitherWay: (userId: string, otherIds: readonly string[]) => Promise<string[]>;
  /** A game's latest messages, newest first, without those from people whom the reader has blocked. */
  readonly talk: (
    gameId: string,
    readerId: string,
    limit: number,
  ) => Promise<(Pick<Message, "version" | "text" | "at"> & { name: string | null })[]>;
  /** How many messages took a game from one version to another. */
  readonly countMessages: (gameId: string, from: number, to: number) => Promise<number>;
  readonly messagesBy: (userId: string) => Promise<Message[]>;
}

export function socialQueries({ orm, tables: { blocks, messages, users } }: Database): SocialQueries {
  const blockedByReader = orm
    .select({ id: blocks.blockedId })
    .from(blocks)
    .where(eq(blocks.userId, sql.placeholder("readerId")));
  const selectTalk = prepare(
    "talk",
    orm
      .select({ version: messages.version, text: messages.text, at: messages.at, name: users.name })
      .from(messages)
      .innerJoin(users, eq(users.id, messages.userId))
      .where(
        and(eq(messages.gameId, sql.placeholder("gameId")), notInArray(messages.userId, blockedByReader)),
      )
      .orderBy(desc(messages.version))
      .limit(sql.placeholder("limit")),
  );

  return {
    block: async (userId, blockedId) => {
      await orm.insert(blocks).values({ userId, blockedId }).onConflictDoNothing();
    },
    unblock: async (userId, blockedId) => {
      await orm.delete(blocks).where(and(eq(blocks.userId, userId), eq(blocks.blockedId, blockedId)));
    },
    namesBlockedBy: async (userId) => {
      const rows = await orm
        .select({ name: users.name })
        .from(blocks)
        .innerJoin(users, eq(users.id, blocks.blockedId))
        .where(eq(blocks.userId, userId))
        .orderBy(users.nameKey);
      return rows.flatMap(({ name }) => name ?? []);
    },
    blockedEitherWay: async (id, otherIds) => {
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
    talk: (gameId, readerId, limit) => selectTalk.execute({ gameId, readerId, limit }),
    countMessages: async (gameId, from, to) =>
      (
        await orm
          .select({ said: count() })
          .from(messages)
          .where(and(eq(messages.gameId, gameId), gte(messages.version, from), lt(messages.version, to)))
      )[0]?.said ?? 0,
    messagesBy: (userId) =>
      orm.select().from(messages).where(eq(messages.userId, userId)).orderBy(messages.at),
  };
}
