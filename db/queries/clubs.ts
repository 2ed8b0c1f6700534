import { and, eq, getTableColumns, inArray, isNull, lt, ne, sql, type SQL } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";
import { newsSteps, NO_NEWS } from "./club-notices";
import { type GameChange, gameChangeSteps } from "./game-writes";
import { prepare } from "./prepare";
import { type Receipt, receiptSteps } from "./receipts";

export type Club = Tables["clubs"]["$inferSelect"];

/** A club as one of its members has it. */
export type OwnClub = Club & { readonly readUpTo: number };

/** What somebody followed to a club. Without a code, it is the club's own address. */
export interface ClubLink {
  readonly clubId: string;
  readonly code?: string;
}

/** What a club's games are played by. */
export type ClubTerms = Pick<Club, "rules" | "pace" | "deadlineDays">;

/** It comes first in every batch, so that writes to one club queue on its row. */
export function changingClub(
  { orm, tables: { clubs } }: Database,
  { id, ownerId, code }: Club,
  values: { [Column in keyof Club]?: Club[Column] | SQL } = { code },
  condition?: SQL,
): BatchStep {
  return {
    guard: orm
      .update(clubs)
      .set(values)
      .where(and(eq(clubs.id, id), eq(clubs.ownerId, ownerId), eq(clubs.code, code), condition)),
  };
}

/** Every write takes the club as it was read, and gives false if its owner or link has changed since. */
export function clubQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { clubs, clubMembers, clubGames, clubTallies, clubMessages, clubNotices, clubChats, leagues, seats } =
    tables;
  const selectOfMember = prepare(
    "club_of_member",
    orm
      .select({ ...getTableColumns(clubs), readUpTo: clubMembers.readUpTo })
      .from(clubMembers)
      .innerJoin(clubs, eq(clubs.id, clubMembers.clubId))
      .where(
        and(eq(clubMembers.clubId, sql.placeholder("id")), eq(clubMembers.userId, sql.placeholder("userId"))),
      ),
  );
  const byId = async (id: string): Promise<Club | undefined> =>
    (await orm.select().from(clubs).where(eq(clubs.id, id)))[0];
  const membership = (club: Club, userId: string): SQL | undefined =>
    and(eq(clubMembers.clubId, club.id), eq(clubMembers.userId, userId));
  const forgetNotices = (club: Club, userId: string): BatchStep =>
    orm.delete(clubNotices).where(and(eq(clubNotices.clubId, club.id), eq(clubNotices.userId, userId)));
  const resized = (by: number): Record<"size" | "version", SQL> => ({
    size: sql`${clubs.size} + ${by}`,
    version: sql`${clubs.version} + 1`,
  });

  return {
    byId,
    /** The club, if the link lets people in. */
    byLink: async ({ clubId, code }: ClubLink): Promise<Club | undefined> => {
      const club = await byId(clubId);
      return club && (!club.isRenewed || club.code === code) ? club : undefined;
    },
    /** The club, if the user is in it. */
    ofMember: async (id: string, userId: string): Promise<OwnClub | undefined> =>
      (await selectOfMember.execute({ id, userId }))[0],
    ofUser: async (userId: string): Promise<(Club & { joinedAt: number })[]> =>
      (
        await orm
          .select({ club: clubs, joinedAt: clubMembers.joinedAt })
          .from(clubMembers)
          .innerJoin(clubs, eq(clubs.id, clubMembers.clubId))
          .where(eq(clubMembers.userId, userId))
          .orderBy(clubMembers.joinedAt, clubs.id)
      ).map(({ club, joinedAt }) => ({ ...club, joinedAt })),
    /** The longest-standing first. */
    memberIds: async (id: string): Promise<string[]> =>
      (
        await orm
          .select({ userId: clubMembers.userId })
          .from(clubMembers)
          .where(eq(clubMembers.clubId, id))
          .orderBy(clubMembers.joinedAt, clubMembers.userId)
      ).map(({ userId }) => userId),
    /** With the games that it is made of, and false if one of them has changed. */
    create: (
      club: Pick<Club, "id" | "name" | "ownerId" | "code"> & Partial<ClubTerms>,
      joinedAt: number,
      receipt?: Receipt,
      games: readonly GameChange[] = [],
      news = NO_NEWS,
    ): Promise<boolean> =>
      batch([
        ...receiptSteps(database, receipt),
        {
          guard: orm
            .insert(clubs)
            .values({ ...club, isRenewed: false, size: 1, version: 1 })
            .onConflictDoNothing(),
        },
        orm.insert(clubMembers).values({ clubId: club.id, userId: club.ownerId, joinedAt }),
        orm.insert(clubTallies).values({ clubId: club.id }),
        ...games.flatMap((change) => gameChangeSteps(database, change, joinedAt)),
        ...newsSteps(database, news),
      ]),
    /** Also false when the club has `most` members, or has this one. */
    join: (club: Club, userId: string, most: number, joinedAt: number): Promise<boolean> =>
      batch([
        changingClub(database, club, resized(1), lt(clubs.size, most)),
        {
          guard: orm
            .insert(clubMembers)
            .values({ clubId: club.id, userId, joinedAt, readUpTo: club.said })
            .onConflictDoNothing(),
        },
        forgetNotices(club, userId),
      ]),
    /** Never the owner. With a code, it also renews the link. */
    removeMember: (club: Club, userId: string, code?: string): Promise<boolean> =>
      batch([
        changingClub(
          database,
          club,
          { ...resized(-1), ...(code && { code, isRenewed: true }) },
          ne(clubs.ownerId, userId),
        ),
        { guard: orm.delete(clubMembers).where(membership(club, userId)) },
        forgetNotices(club, userId),
        orm
          .delete(clubGames)
          .where(
            and(
              eq(clubGames.clubId, club.id),
              inArray(
                clubGames.gameId,
                orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, userId)),
              ),
            ),
          ),
      ]),
    change: (club: Club, values: Pick<Club, "name"> | ClubTerms): Promise<boolean> =>
      batch([changingClub(database, club, values)]),
    renewLink: (club: Club, code: string, receipt?: Receipt): Promise<boolean> =>
      batch([changingClub(database, club, { code, isRenewed: true }), ...receiptSteps(database, receipt)]),
    setOwner: (club: Club, userId: string): Promise<boolean> =>
      batch([
        changingClub(database, club, { ownerId: userId }),
        { guard: orm.update(clubMembers).set({ userId }).where(membership(club, userId)) },
      ]),
    /** Deletes it, and calls off a league that has not ended. */
    close: (club: Club, endedAt: number): Promise<boolean> =>
      batch([
        changingClub(database, club, { size: 0 }),
        orm
          .update(leagues)
          .set({ status: "cancelled", endedAt, version: sql`${leagues.version} + 1` })
          .where(and(eq(leagues.clubId, club.id), isNull(leagues.endedAt))),
        ...[clubGames, clubTallies, clubMessages, clubNotices, clubChats, clubMembers].map((table) =>
          orm.delete(table).where(eq(table.clubId, club.id)),
        ),
        orm.delete(clubs).where(eq(clubs.id, club.id)),
      ]),
  };
}
