import { and, eq, isNotNull, isNull, lt, ne, notExists, notInArray, sql } from "drizzle-orm";
import type { Database, BatchStep } from "../engine/database";
import { type ClubNews, newsSteps } from "./club-notices";
import { type PlaceTransfer, placeTransferSteps } from "./club-transfer";
import {
  gamesOf,
  isTransferred,
  type SeatTransfer,
  seatTransferSteps,
  touchOpenGamesStep,
} from "./game-writes";
import { type Recount, tallyQueries } from "./tally";

export interface GuestTransfer extends SeatTransfer {
  /** What takes the place of the guest's statistics, and the version that it was worked out from. */
  readonly recount: Recount;
  readonly tallyVersion: number;
  readonly places: readonly PlaceTransfer[];
  /** The user is known to be the guest, and so takes over their blocks. Nobody else's word shows that. */
  readonly isProven: boolean;
  readonly news: ClubNews;
}

export function guestQueries(database: Database, tally: ReturnType<typeof tallyQueries>) {
  const { orm, batch } = database;
  const {
    users,
    games,
    messages,
    happenings,
    readings,
    blocks,
    dailyTries,
    reports,
    results,
    clubMembers,
    leagueEntrants,
    doorRequests,
    exercises,
    studiedGames,
  } = database.tables;

  function moderationTransferSteps(guestId: string, userId: string): BatchStep[] {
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
    rename: async (guestId: string, name: string): Promise<void> => {
      await batch([
        orm
          .update(users)
          .set({ name, hasNewName: false })
          .where(and(eq(users.id, guestId), eq(users.isGuest, true), isNotNull(users.name))),
        touchOpenGamesStep(database, guestId),
      ]);
    },
    /** False if the statistics or one of the clubs have changed meanwhile, and then nothing is moved. */
    transfer: async (transfer: GuestTransfer): Promise<boolean> => {
      const { guestId, userId, except, recount, tallyVersion, places, isProven, news } = transfer;
      const blocked = isProven
        ? await orm
            .select()
            .from(blocks)
            .where(and(eq(blocks.userId, guestId), ne(blocks.blockedId, userId)))
        : [];
      return batch([
        ...tally.recountSteps(guestId, recount, tallyVersion),
        ...places.flatMap((place) => placeTransferSteps(database, place, guestId, userId)),
        ...newsSteps(database, news),
        // With a game in common they are two people, and neither answers for the other.
        ...(isProven && except.length === 0 ? moderationTransferSteps(guestId, userId) : []),
        ...[happenings, readings].map((table) =>
          orm
            .delete(table)
            .where(and(isTransferred(database, transfer, table.gameId), eq(table.userId, userId))),
        ),
        ...[happenings, readings, messages, dailyTries, results, exercises, studiedGames].map((table) =>
          orm
            .update(table)
            .set({ userId })
            .where(and(isTransferred(database, transfer, table.gameId), eq(table.userId, guestId))),
        ),
        ...seatTransferSteps(database, transfer),
        ...blocked.map(({ blockedId }) =>
          orm.insert(blocks).values({ userId, blockedId }).onConflictDoNothing(),
        ),
      ]);
    },
    /** Some of the guests from before a time who have no seat and no club, and are at no door. */
    withoutGames: async (before: number): Promise<string[]> =>
      (
        await orm
          .select({ id: users.id })
          .from(users)
          .where(
            and(
              eq(users.isGuest, true),
              lt(users.createdAt, before),
              isNotNull(users.name),
              notExists(gamesOf(database, users.id)),
              notExists(orm.select().from(clubMembers).where(eq(clubMembers.userId, users.id))),
              notInArray(users.id, orm.select({ id: doorRequests.askerId }).from(doorRequests)),
            ),
          )
          .limit(500)
      ).map(({ id }) => id),
    /** Deletes the row of a guest who has been anonymised, unless a game or a league still refers to it. */
    forget: async (guestId: string): Promise<void> => {
      const isNamed = orm.select().from(happenings).where(eq(happenings.otherId, guestId));
      await orm
        .delete(users)
        .where(
          and(
            eq(users.id, guestId),
            isNull(users.name),
            notExists(gamesOf(database, guestId)),
            notExists(isNamed),
            notExists(orm.select().from(leagueEntrants).where(eq(leagueEntrants.userId, guestId))),
            notExists(orm.select().from(games).where(eq(games.hostId, guestId))),
          ),
        );
    },
  };
}
