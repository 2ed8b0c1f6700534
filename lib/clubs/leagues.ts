import roundRobin from "roundrobin";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { job } from "@/lib/base/job";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { CONFLICT, orConflict, retryOnConflict } from "@/lib/base/retry";
import { fixtureOf, isDecided, type League, LEAST_ENTRANTS, MOST_ENTRANTS } from "@/lib/core/league/league";
import { withdrawFrom } from "@/lib/play/withdraw";
import { asMember, asOwner } from "./access";
import { leagueNews } from "./news";
import { advanceLeague } from "./rounds";

export interface LeagueTerms extends Pick<League, "rules" | "deadlineDays"> {
  readonly ownerPlays: boolean;
}

/** A form names the league that its page showed, so that nobody agrees to terms that they have not seen. */
interface AboutLeague {
  readonly league: number;
}

/** Opens the signing up. A club has one league at a time. */
export function openLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { ownerPlays, ...terms }: LeagueTerms,
): Promise<Outcome<null>> {
  const { leagues } = context.store;
  return asOwner(context, viewer, clubId, async () => {
    const last = await leagues.ofClub(clubId);
    if (last?.endedAt === null)
      return last.status === "signing-up" &&
        last.rules === terms.rules &&
        last.deadlineDays === terms.deadlineDays
        ? null
        : refuse("league-under-way");
    const league: League = {
      ...terms,
      id: newId(context),
      clubId,
      number: (last?.number ?? 0) + 1,
      status: "signing-up",
      version: 1,
      entrants: ownerPlays ? [{ userId: viewer.id, hasLeft: false }] : [],
      rounds: [],
      round: 0,
      championIds: [],
      endedAt: null,
    };
    return orConflict(leagues.create(league, await leagueNews(context, league, viewer.id)));
  });
}

export function enterLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  about: AboutLeague,
): Promise<Outcome<null>> {
  const { leagues } = context.store;
  return asMember(context, viewer, clubId, async () => {
    const league = await leagues.ofClub(clubId, about.league);
    if (league?.status !== "signing-up") return refuse("sign-up-over");
    if (league.entrants.some(({ userId }) => userId === viewer.id)) return null;
    if (league.entrants.length >= MOST_ENTRANTS) return refuse("league-full");
    return orConflict(
      leagues.commit(league, {
        ...league,
        entrants: [...league.entrants, { userId: viewer.id, hasLeft: false }],
      }),
    );
  });
}

export function startLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  about: AboutLeague,
): Promise<Outcome<null>> {
  const { clubs, leagues } = context.store;
  return asOwner(context, viewer, clubId, async () => {
    const league = await leagues.ofClub(clubId, about.league);
    if (league?.status === "playing") return null;
    if (league?.status !== "signing-up") return refuse("sign-up-over");
    const members = await clubs.memberIds(clubId);
    const entrants = league.entrants.filter(({ userId }) => members.includes(userId));
    if (entrants.length < LEAST_ENTRANTS) return refuse("league-too-small");
    const rounds = roundRobin(entrants.length).map((pairs) =>
      pairs.map(([home, away]) => ({ sides: [{ entrant: home - 1 }, { entrant: away - 1 }] as const })),
    );
    const watch = job("league", { leagueId: league.id }, context.now());
    const started: League = { ...league, status: "playing", entrants, rounds };
    const news = await leagueNews(context, started);
    if (!(await leagues.commit(league, started, { ...news, jobs: [watch, ...news.jobs] }))) return CONFLICT;
    // The job would do this too, but not before the owner's next page.
    return advanceLeague(context, league.id);
  });
}

/** Games under way go on as ordinary ones. */
export function callOffLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  about: AboutLeague,
): Promise<Outcome<null>> {
  const { leagues } = context.store;
  return asOwner(context, viewer, clubId, async () => {
    const league = await leagues.ofClub(clubId, about.league);
    if (league?.status === "finished") return refuse("league-over");
    return league?.endedAt === null
      ? orConflict(leagues.commit(league, { ...league, status: "cancelled", endedAt: context.now() }))
      : null;
  });
}

export function leaveLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  about: AboutLeague,
): Promise<Outcome<null>> {
  return asMember(context, viewer, clubId, () => dropOut(context, clubId, viewer.id, "chosen", about.league));
}

/** Whoever chooses to go resigns their game. One who is removed keeps it as an ordinary game, or an owner could hand out rated losses. */
export function dropOut(
  context: Context,
  clubId: string,
  userId: string,
  how: "chosen" | "removed",
  number?: number,
): Promise<Outcome<null>> {
  const { leagues } = context.store;
  return retryOnConflict(async () => {
    const league = await leagues.ofClub(clubId, number);
    const entrant = league?.entrants.findIndex((other) => other.userId === userId) ?? -1;
    if (league?.endedAt !== null || entrant < 0) return null;
    if (league.status === "signing-up")
      return orConflict(
        leagues.commit(league, { ...league, entrants: league.entrants.toSpliced(entrant, 1) }),
      );

    const entrants = league.entrants.with(entrant, { userId, hasLeft: true });
    if (!(await leagues.commit(league, { ...league, entrants }))) return CONFLICT;
    const advanced = await advanceLeague(context, league.id);
    const fixture = fixtureOf(league.rounds[league.round], entrant);
    if (how === "chosen" && fixture?.gameId && !isDecided(fixture))
      await withdrawFrom(context, userId, fixture.gameId);
    return advanced;
  });
}
