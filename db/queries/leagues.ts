import { isDeepStrictEqual } from "node:util";
import { and, between, desc, eq, sql } from "drizzle-orm";
import type { Holiday } from "@/lib/core/game/holiday";
import type { Look } from "@/lib/core/game/keeper";
import type { Entrant, League } from "@/lib/core/league/league";
import type { Database, BatchStep, Tables } from "../engine/database";
import { type ClubNews, newsSteps, NO_NEWS } from "./club-notices";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export interface LoadedLeague extends League {
  /** How each entrant appears. */
  readonly looks: readonly Look[];
  /** Each entrant's. As on the board, those of a suspended player are not told. */
  readonly holidays: readonly (readonly Holiday[] | null)[];
}

type LeagueHeading = Pick<League, "id" | "clubId" | "number" | "status" | "endedAt">;

export interface PastLeague extends LeagueHeading {
  readonly champions: readonly Look[];
}

export function leagueQueries(database: Database) {
  const { orm, batch } = database;
  const { leagues, leagueEntrants, users } = database.tables;
  const { id, clubId, number, status, endedAt } = leagues;
  const { hasLeft, isChampion } = leagueEntrants;
  const heading = { id, clubId, number, status, endedAt };
  const selectLatest = prepare(
    "latest_league",
    orm
      .select()
      .from(leagues)
      .where(eq(clubId, sql.placeholder("clubId")))
      .orderBy(desc(number))
      .limit(1),
  );
  const selectEntrants = prepare(
    "league_entrants",
    orm
      .select({
        userId: leagueEntrants.userId,
        hasLeft,
        isChampion,
        holidays: users.holidays,
        suspendedAt: users.suspendedAt,
        look: lookOf(users),
      })
      .from(leagueEntrants)
      .innerJoin(users, eq(users.id, leagueEntrants.userId))
      .where(eq(leagueEntrants.leagueId, sql.placeholder("id")))
      .orderBy(leagueEntrants.position),
  );

  // The league's row is read first, so a commit in between makes the version stale, which the next guard notices.
  async function whole([row]: Tables["leagues"]["$inferSelect"][]): Promise<LoadedLeague | undefined> {
    if (!row) return undefined;
    const rows = await selectEntrants.execute({ id: row.id });
    return {
      ...row,
      entrants: rows.map(({ userId, hasLeft }) => ({ userId, hasLeft })),
      championIds: rows.filter(({ isChampion }) => isChampion).map(({ userId }) => userId),
      looks: rows.map(({ look }) => look),
      holidays: rows.map(({ holidays, suspendedAt }) => (suspendedAt === null ? holidays : null)),
    };
  }

  function addingEntrants({ id: leagueId, entrants, championIds }: League): BatchStep[] {
    const rows = entrants.map((entrant, position) => ({
      ...entrant,
      leagueId,
      position,
      isChampion: championIds.includes(entrant.userId),
    }));
    return rows.length > 0 ? [orm.insert(leagueEntrants).values(rows)] : [];
  }

  const isWinner = and(eq(leagueEntrants.leagueId, id), eq(isChampion, true));
  const selectWon = prepare(
    "leagues_won",
    orm
      .select(heading)
      .from(leagues)
      .innerJoin(leagueEntrants, isWinner)
      .where(eq(leagueEntrants.userId, sql.placeholder("userId")))
      .orderBy(desc(endedAt)),
  );

  return {
    load: async (leagueId: string): Promise<LoadedLeague | undefined> =>
      whole(await orm.select().from(leagues).where(eq(id, leagueId))),
    /** A club's league by its number, or else its latest. */
    ofClub: async (club: string, asked?: number): Promise<LoadedLeague | undefined> =>
      whole(
        await (asked === undefined
          ? selectLatest.execute({ clubId: club })
          : orm
              .select()
              .from(leagues)
              .where(and(eq(clubId, club), eq(number, asked)))),
      ),
    /** So many of a club's leagues before this one, newest first. */
    before: async (league: LeagueHeading, count: number): Promise<PastLeague[]> => {
      if (league.number === 1) return [];
      const isAsked = and(
        eq(clubId, league.clubId),
        between(number, league.number - count, league.number - 1),
      );
      const past = await orm.select(heading).from(leagues).where(isAsked).orderBy(desc(number));
      const winners = await orm
        .select({ id, look: lookOf(users) })
        .from(leagues)
        .innerJoin(leagueEntrants, isWinner)
        .innerJoin(users, eq(users.id, leagueEntrants.userId))
        .where(isAsked)
        .orderBy(leagueEntrants.position);
      return past.map((row) => ({
        ...row,
        champions: winners.filter((won) => won.id === row.id).map(({ look }) => look),
      }));
    },
    /** The leagues that a user has signed up for. */
    ofUser: (
      userId: string,
    ): Promise<(LeagueHeading & Pick<Entrant, "hasLeft"> & { isChampion: boolean })[]> =>
      orm
        .select({ ...heading, hasLeft, isChampion })
        .from(leagueEntrants)
        .innerJoin(leagues, eq(id, leagueEntrants.leagueId))
        .where(eq(leagueEntrants.userId, userId))
        .orderBy(clubId, number),
    /** Newest first. */
    wonBy: (userId: string): Promise<LeagueHeading[]> => selectWon.execute({ userId }),
    /** False when the club already has a league of that number. */
    create: (league: League, news: ClubNews): Promise<boolean> => {
      const { entrants, championIds, ...row } = league;
      return batch([
        { guard: orm.insert(leagues).values(row).onConflictDoNothing() },
        ...addingEntrants(league),
        ...newsSteps(database, news),
      ]);
    },
    /** False when the league has changed since it was loaded. */
    commit: (before: League, after: League, news = NO_NEWS): Promise<boolean> =>
      batch([
        {
          guard: orm
            .update(leagues)
            .set({
              status: after.status,
              rounds: after.rounds,
              round: after.round,
              endedAt: after.endedAt,
              version: before.version + 1,
            })
            .where(and(eq(id, before.id), eq(leagues.version, before.version))),
        },
        ...(isDeepStrictEqual([before.entrants, before.championIds], [after.entrants, after.championIds])
          ? []
          : [
              orm.delete(leagueEntrants).where(eq(leagueEntrants.leagueId, before.id)),
              ...addingEntrants(after),
            ]),
        ...newsSteps(database, news),
      ]),
  };
}
