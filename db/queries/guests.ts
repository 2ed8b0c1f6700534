import {
  and,
  eq,
  inArray,
  isNotNull,
  isNull,
  lt,
  ne,
  notExists,
  notInArray,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { unpausedStart } from "@/lib/core/game/holiday";
import type { Database, Step } from "../engine/database";
import { restartingClocks } from "./holidays";
import type { Recount, TallyQueries } from "./tally";

export interface HandOver {
  readonly guestId: string;
  readonly userId: string;
  /** The games that stay with the guest. */
  readonly except: readonly string[];
  /** What takes the place of the guest's statistics, and the version that it was worked out from. */
  readonly recount: Recount;
  readonly tallyVersion: number;
  readonly now: number;
}

export interface GuestQueries {
  readonly rename: (guestId: string, name: string) => Promise<void>;
  /** False if the statistics have changed meanwhile, and then nothing is moved. */
  readonly handOver: (handOver: HandOver) => Promise<boolean>;
  /** Some of the guests from before a time who have no seat. */
  readonly withoutGames: (before: number) => Promise<string[]>;
  /** Deletes the row of a guest who has been anonymised, unless a game still refers to it. */
  readonly forget: (guestId: string) => Promise<void>;
}

export function guestQueries(database: Database, tally: TallyQueries): GuestQueries {
  const {
    orm,
    tables: { users, games, seats, messages, happenings, readings, blocks, dailyTries, reports, results },
    batch,
  } = database;
  const seatsOf = (userId: string | typeof users.id): SQLWrapper =>
    orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, userId));

  function answeringFor(guestId: string, userId: string): Step[] {
    const silencedAt = orm.select({ at: users.silencedAt }).from(users).where(eq(users.id, guestId));
    return [
      orm.update(reports).set({ subjectId: userId }).where(eq(reports.subjectId, guestId)),
      orm.update(reports).set({ reporterId: userId }).where(eq(reports.reporterId, guestId)),
      orm
        .update(users)
        .set({ silencedAt: sql`${silencedAt}` })
        .where(and(eq(users.id, userId), isNull(users.silencedAt))),
    ];
  }

  return {
    rename: async (guestId, name) => {
      await orm
        .update(users)
        .set({ name, hasNewName: false })
        .where(and(eq(users.id, guestId), eq(users.isGuest, true), isNotNull(users.name)));
    },
    handOver: async ({ guestId, userId, except, recount, tallyVersion, now }) => {
      const blocked = await orm
        .select()
        .from(blocks)
        .where(and(eq(blocks.userId, guestId), ne(blocks.blockedId, userId)));
      const moves = (gameId: SQLiteColumn): SQL | undefined =>
        and(inArray(gameId, seatsOf(guestId)), notInArray(gameId, [...except]));
      return batch([
        ...tally.replacing(guestId, recount, tallyVersion),
        // The new version keeps a move that was loaded before from writing the guest back.
        orm
          .update(games)
          .set({ version: sql`${games.version} + 1` })
          .where(moves(games.id)),
        orm
          .update(games)
          .set({ hostId: userId })
          .where(and(moves(games.id), eq(games.hostId, guestId))),
        // The guest's holidays stay behind, and the clocks keep what was left on them.
        ...(await restartingClocks(
          database,
          and(moves(seats.gameId), eq(seats.userId, guestId)),
          (leave, since) => unpausedStart(leave, since, now),
        )),
        // With a game in common they are two people, and neither answers for the other.
        ...(except.length === 0 ? answeringFor(guestId, userId) : []),
        ...[happenings, readings].map((table) =>
          orm.delete(table).where(and(moves(table.gameId), eq(table.userId, userId))),
        ),
        ...[happenings, readings, messages, dailyTries, results, seats].map((table) =>
          orm
            .update(table)
            .set({ userId })
            .where(and(moves(table.gameId), eq(table.userId, guestId))),
        ),
        ...blocked.map(({ blockedId }) =>
          orm.insert(blocks).values({ userId, blockedId }).onConflictDoNothing(),
        ),
      ]);
    },
    withoutGames: async (before) =>
      (
        await orm
          .select({ id: users.id })
          .from(users)
          .where(
            and(
              eq(users.isGuest, true),
              lt(users.createdAt, before),
              isNotNull(users.name),
              notExists(seatsOf(users.id)),
            ),
          )
          .limit(500)
      ).map(({ id }) => id),
    forget: async (guestId) => {
      const isNamed = orm.select().from(happenings).where(eq(happenings.otherId, guestId));
      await orm
        .delete(users)
        .where(
          and(
            eq(users.id, guestId),
            isNull(users.name),
            notExists(seatsOf(guestId)),
            notExists(isNamed),
            notExists(orm.select().from(games).where(eq(games.hostId, guestId))),
          ),
        );
    },
  };
}
