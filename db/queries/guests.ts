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
import type { Database } from "../engine/database";
import type { Tally, TallyQueries } from "./tally";

export interface HandOver {
  readonly guestId: string;
  readonly userId: string;
  /** The games that stay with the guest. */
  readonly except: readonly string[];
  /** What takes the place of the guest's statistics, and the version that it was worked out from. */
  readonly tallies: readonly Tally[];
  readonly tallyVersion: number;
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
    tables: { users, games, seats, messages, happenings, readings, blocks, dailyTries },
    batch,
  } = database;
  const seatsOf = (userId: string | typeof users.id): SQLWrapper =>
    orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, userId));

  return {
    rename: async (guestId, name) => {
      await orm
        .update(users)
        .set({ name })
        .where(and(eq(users.id, guestId), eq(users.isGuest, true), isNotNull(users.name)));
    },
    handOver: async ({ guestId, userId, except, tallies, tallyVersion }) => {
      const blocked = await orm
        .select()
        .from(blocks)
        .where(and(eq(blocks.userId, guestId), ne(blocks.blockedId, userId)));
      const moves = (gameId: SQLiteColumn): SQL | undefined =>
        and(inArray(gameId, seatsOf(guestId)), notInArray(gameId, [...except]));
      return batch([
        ...tally.replacing(guestId, tallies, tallyVersion),
        // The new version keeps a move that was loaded before from writing the guest back.
        orm
          .update(games)
          .set({ version: sql`${games.version} + 1` })
          .where(moves(games.id)),
        orm
          .update(games)
          .set({ hostId: userId })
          .where(and(moves(games.id), eq(games.hostId, guestId))),
        ...[happenings, readings].map((table) =>
          orm.delete(table).where(and(moves(table.gameId), eq(table.userId, userId))),
        ),
        ...[happenings, readings, messages, dailyTries, seats].map((table) =>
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
