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
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import type { Look } from "@/lib/core/game/keeper";
import type { Database, Tables } from "../engine/database";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export type Message = Tables["messages"]["$inferSelect"];

/** A message with its writer, at a table or in a club. */
export type SignedMessage = Pick<Message, "version" | "text" | "at" | "userId"> & Look;

export function talkQueries({ orm, tables: { blocks, messages, readings, users } }: Database) {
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
    /** A game's latest messages, newest first, without those from people whom the reader has blocked. */
    latest: (
      gameId: string,
      readerId: string,
      limit: number,
    ): Promise<(SignedMessage & { readUpTo: number | null })[]> =>
      selectTalk.execute({ gameId, readerId, limit }),
    /** How many messages took a game from one version to another. */
    countMessages: async (gameId: string, from: number, to: number): Promise<number> =>
      (
        await orm
          .select({ said: count() })
          .from(messages)
          .where(and(eq(messages.gameId, gameId), gte(messages.version, from), lt(messages.version, to)))
      )[0]?.said ?? 0,
    /** Those of these games in which someone else has said what the reader has not read. */
    withUnread: async (readerId: string, gameIds: readonly string[]): Promise<string[]> => {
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
    markRead: async (userId: string, gameId: string, version: number): Promise<void> => {
      await orm
        .insert(readings)
        .values({ userId, gameId, version })
        .onConflictDoUpdate({
          target: [readings.userId, readings.gameId],
          set: { version },
          setWhere: lt(readings.version, version),
        });
    },
    messagesBy: (userId: string): Promise<Message[]> =>
      orm.select().from(messages).where(eq(messages.userId, userId)).orderBy(messages.at),
  };
}
