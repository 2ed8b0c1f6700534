import { and, eq, inArray, notInArray, sql, type SQLWrapper } from "drizzle-orm";
import type { BatchStep, Database } from "@/db/engine/database";
import { recountStep } from "./club-tallies";
import { changingClub, type Club } from "./clubs";
import { padTransferSteps } from "./game-writes";

/** A guest's place in a club, on its way to another user. */
export interface PlaceTransfer {
  readonly club: Club;
  /** The user has a place there already, and the two become one. */
  readonly isMember: boolean;
}

/** Fails the batch if anybody has come or gone since the club was loaded. */
export function placeTransferSteps(
  database: Database,
  { club, isMember }: PlaceTransfer,
  guestId: string,
  userId: string,
): BatchStep[] {
  const { orm } = database;
  const { clubs, clubMembers, clubMessages, leagues, leagueEntrants } = database.tables;
  const place = and(eq(clubMembers.clubId, club.id), eq(clubMembers.userId, guestId));
  const entered = (id: string): SQLWrapper =>
    orm.select({ id: leagueEntrants.leagueId }).from(leagueEntrants).where(eq(leagueEntrants.userId, id));
  const isMoving = and(
    eq(leagues.clubId, club.id),
    inArray(leagues.id, entered(guestId)),
    notInArray(leagues.id, entered(userId)),
  );
  const changes = {
    ownerId: club.ownerId === guestId ? userId : club.ownerId,
    size: club.size - Number(isMember),
    version: club.version + 1,
  };
  return [
    changingClub(database, club, changes, eq(clubs.version, club.version)),
    {
      guard: isMember
        ? orm.delete(clubMembers).where(place)
        : orm.update(clubMembers).set({ userId }).where(place),
    },
    orm
      .update(leagues)
      .set({ version: sql`${leagues.version} + 1` })
      .where(isMoving),
    orm
      .update(leagueEntrants)
      .set({ userId })
      .where(
        and(
          eq(leagueEntrants.userId, guestId),
          inArray(leagueEntrants.leagueId, orm.select({ id: leagues.id }).from(leagues).where(isMoving)),
        ),
      ),
    orm
      .update(clubMessages)
      .set({ userId })
      .where(and(eq(clubMessages.clubId, club.id), eq(clubMessages.userId, guestId))),
    ...padTransferSteps(database, club.id, guestId, userId),
    recountStep(database, [club.id]),
  ];
}
