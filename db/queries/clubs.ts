import { and, eq, inArray, isNull, lt, ne, sql, type SQL } from "drizzle-orm";
import type { Database, Step, Tables } from "../engine/database";
import { prepare } from "./prepare";

export type Club = Tables["clubs"]["$inferSelect"];
type Block = Tables["blocks"]["$inferSelect"];

/** What somebody followed to a club. Without a code, it is the club's own address. */
export interface ClubLink {
  readonly clubId: string;
  readonly code?: string;
}

/** Every write takes the club as it was read, and gives false if its owner or link has changed since. */
export interface ClubQueries {
  readonly byId: (id: string) => Promise<Club | undefined>;
  /** The club, if the link lets people in. */
  readonly byLink: (link: ClubLink) => Promise<Club | undefined>;
  /** The club, if the user is in it. */
  readonly ofMember: (id: string, userId: string) => Promise<Club | undefined>;
  readonly allOf: (userId: string) => Promise<(Club & { joinedAt: number })[]>;
  /** The longest-standing first. */
  readonly memberIds: (id: string) => Promise<string[]>;
  readonly blocksAmong: (userIds: readonly string[]) => Promise<Block[]>;
  readonly create: (club: Pick<Club, "id" | "name" | "ownerId" | "code">, now: number) => Promise<boolean>;
  /** Also false when the club has `most` members, or has this one. */
  readonly join: (club: Club, userId: string, most: number, now: number) => Promise<boolean>;
  /** Never the owner. With a code, it also renews the link. */
  readonly part: (club: Club, userId: string, code?: string) => Promise<boolean>;
  readonly rename: (club: Club, name: string) => Promise<boolean>;
  readonly renew: (club: Club, code: string) => Promise<boolean>;
  readonly handOver: (club: Club, userId: string) => Promise<boolean>;
  /** Deletes it, and calls off a league that has not ended. */
  readonly close: (club: Club, now: number) => Promise<boolean>;
}

export function clubQueries({ orm, tables, batch }: Database): ClubQueries {
  const { clubs, clubMembers, clubGames, leagues, seats, blocks } = tables;
  const selectOfMember = prepare(
    "club_of_member",
    orm
      .select({ club: clubs })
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
  const resized = (by: number): Record<"size" | "version", SQL> => ({
    size: sql`${clubs.size} + ${by}`,
    version: sql`${clubs.version} + 1`,
  });

  /** It comes first in every batch, so that writes to one club queue on its row. */
  function changing(
    { id, ownerId, code }: Club,
    values: { [Column in keyof Club]?: Club[Column] | SQL },
    condition?: SQL,
  ): Step {
    return {
      guard: orm
        .update(clubs)
        .set(values)
        .where(and(eq(clubs.id, id), eq(clubs.ownerId, ownerId), eq(clubs.code, code), condition)),
    };
  }

  return {
    byId,
    byLink: async ({ clubId, code }) => {
      const club = await byId(clubId);
      return club && (!club.isRenewed || club.code === code) ? club : undefined;
    },
    ofMember: async (id, userId) => (await selectOfMember.execute({ id, userId }))[0]?.club,
    allOf: async (userId) =>
      (
        await orm
          .select({ club: clubs, joinedAt: clubMembers.joinedAt })
          .from(clubMembers)
          .innerJoin(clubs, eq(clubs.id, clubMembers.clubId))
          .where(eq(clubMembers.userId, userId))
          .orderBy(clubMembers.joinedAt, clubs.id)
      ).map(({ club, joinedAt }) => ({ ...club, joinedAt })),
    memberIds: async (id) =>
      (
        await orm
          .select({ userId: clubMembers.userId })
          .from(clubMembers)
          .where(eq(clubMembers.clubId, id))
          .orderBy(clubMembers.joinedAt, clubMembers.userId)
      ).map(({ userId }) => userId),
    blocksAmong: (userIds) =>
      orm
        .select()
        .from(blocks)
        .where(and(inArray(blocks.userId, [...userIds]), inArray(blocks.blockedId, [...userIds]))),
    create: (club, joinedAt) =>
      batch([
        {
          guard: orm
            .insert(clubs)
            .values({ ...club, isRenewed: false, size: 1, version: 1 })
            .onConflictDoNothing(),
        },
        orm.insert(clubMembers).values({ clubId: club.id, userId: club.ownerId, joinedAt }),
      ]),
    join: (club, userId, most, joinedAt) =>
      batch([
        changing(club, resized(1), lt(clubs.size, most)),
        {
          guard: orm.insert(clubMembers).values({ clubId: club.id, userId, joinedAt }).onConflictDoNothing(),
        },
      ]),
    part: (club, userId, code) =>
      batch([
        changing(club, { ...resized(-1), ...(code && { code, isRenewed: true }) }, ne(clubs.ownerId, userId)),
        { guard: orm.delete(clubMembers).where(membership(club, userId)) },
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
    rename: (club, name) => batch([changing(club, { name })]),
    renew: (club, code) => batch([changing(club, { code, isRenewed: true })]),
    handOver: (club, userId) =>
      batch([
        changing(club, { ownerId: userId }),
        { guard: orm.update(clubMembers).set({ userId }).where(membership(club, userId)) },
      ]),
    close: (club, endedAt) =>
      batch([
        changing(club, { size: 0 }),
        orm
          .update(leagues)
          .set({ status: "cancelled", endedAt, version: sql`${leagues.version} + 1` })
          .where(and(eq(leagues.clubId, club.id), isNull(leagues.endedAt))),
        orm.delete(clubGames).where(eq(clubGames.clubId, club.id)),
        orm.delete(clubMembers).where(eq(clubMembers.clubId, club.id)),
        orm.delete(clubs).where(eq(clubs.id, club.id)),
      ]),
  };
}
