import {
  and,
  count,
  desc,
  eq,
  gte,
  inArray,
  lt,
  ne,
  notInArray,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { type Look, OPEN_STAGES } from "@/lib/core/game/game";
import type { Database, Tables } from "../engine/database";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export type Message = Tables["messages"]["$inferSelect"];

export interface SocialQueries {
  readonly block: (userId: string, blockedId: string) => Promise<void>;
  readonly unblock: (userId: string, blockedId: string) => Promise<void>;
  /** Each block, or each of one user's, with each lobby and open table at which both sides have a seat. */
  readonly blocksAtTables: (
    userId?: string,
  ) => Promise<{ userId: string; blockedId: string; gameId: string }[]>;
  /** The names that a user has blocked. */
  readonly namesBlockedBy: (userId: string) => Promise<string[]>;
  /** Those among `otherIds` who have blocked the user, or whom the user has blocked. */
  readonly blockedEitherWay: (userId: string, otherIds: readonly string[]) => Promise<string[]>;
  /** A game's latest messages, newest first, without those from people whom the reader has blocked. */
  readonly talk: (
    gameId: string,
    readerId: string,
    limit: number,
  ) => Promise<(Pick<Message, "version" | "text" | "at" | "userId"> & Look & { readUpTo: number | null })[]>;
  /** How many messages took a game from one version to another. */
  readonly countMessages: (gameId: string, from: number, to: number) => Promise<number>;
  /** Those of these games in which someone else has said what the reader has not read. */
  readonly withUnread: (readerId: string, gameIds: readonly string[]) => Promise<string[]>;
  readonly markRead: (userId: string, gameId: string, version: number) => Promise<void>;
  readonly messagesBy: (userId: string) => Promise<Message[]>;
}

export function socialQueries({
  orm,
  tables: { blocks, games, messages, readings, seats, users },
}: Database): SocialQueries {
  const reader = sql.placeholder("readerId");
  const blockedBy = (readerId: string | typeof reader): SQLWrapper =>
    orm.select({ id: blocks.blockedId }).from(blocks).where(eq(blocks.userId, readerId));
  const readingOf = (readerId: string | typeof reader): SQL | undefined =>
    and(eq(readings.gameId, messages.gameId), eq(readings.userId, readerId));
  const selectTalk = prepare(
    "talk",
    orm
      .select({
        version: messages.version,
        text: messages.text,
        at: messages.at,
        userId: messages.userId,
        ...lookOf(users),
        readUpTo: readings.version,
      })
      .from(messages)
      .innerJoin(users, eq(users.id, messages.userId))
      .leftJoin(readings, readingOf(reader))
      .where(
        and(eq(messages.gameId, sql.placeholder("gameId")), notInArray(messages.userId, blockedBy(reader))),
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
    blocksAtTables: (userId) =>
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
    withUnread: async (readerId, gameIds) => {
      const isUnread = and(
        ne(messages.userId, readerId),
        notInArray(messages.userId, blockedBy(readerId)),
        gte(messages.version, sql`coalesce(${readings.version}, 0)`),
      );
      const query = orm
        .select({ id: messages.gameId })
        .from(messages)
        .leftJoin(readings, readingOf(readerId))
        .where(and(inArray(messages.gameId, [...gameIds]), isUnread))
        .groupBy(messages.gameId);
      return (await query).map(({ id }) => id);
    },
    markRead: async (userId, gameId, version) => {
      await orm
        .insert(readings)
        .values({ userId, gameId, version })
        .onConflictDoUpdate({
          target: [readings.userId, readings.gameId],
          set: { version },
          setWhere: lt(readings.version, version),
        });
    },
    messagesBy: (userId) =>
      orm.select().from(messages).where(eq(messages.userId, userId)).orderBy(messages.at),
  };
}
