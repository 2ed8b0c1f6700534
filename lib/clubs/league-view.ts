import type { LoadedLeague } from "@/db/queries/leagues";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { holidayAt } from "@/lib/core/game/holiday";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import {
  type Fixture,
  fixtureOf,
  isDecided,
  isForfeit,
  type League,
  type Side,
} from "@/lib/core/league/league";
import { type Standing, standingsOf } from "@/lib/core/league/standings";
import { clubOf } from "./access";

/** The last of them lists those before it in turn. */
const EARLIER_LEAGUES = 20;

interface SideView extends Omit<Side, "entrant"> {
  readonly player: Player;
  readonly isMe: boolean;
}

export interface FixtureView {
  readonly sides: readonly [SideView, SideView];
  readonly state: "to-come" | "playing" | "played" | "forfeit" | "called-off";
  /** Never for a forfeit, so that one without a game looks like the rest. */
  readonly gameId?: string;
}

export interface LeagueRow extends Omit<Standing, "entrant"> {
  readonly player: Player;
  readonly isMe: boolean;
}

export interface LeagueEnding extends Pick<League, "number" | "status" | "endedAt"> {
  readonly champions: readonly Player[];
}

export interface LeagueView extends LeagueEnding, Pick<League, "rules" | "deadlineDays"> {
  /** Counted from 1. */
  readonly round: number;
  readonly rounds: number;
  readonly table: readonly LeagueRow[];
  /** Those on holiday, for whom the rounds wait. */
  readonly away: readonly { readonly player: Player; readonly until: number }[];
  readonly earlier: readonly LeagueEnding[];
  readonly me: "outside" | "in" | "left";
  /** Mine in the round in play. An entrant without one has a bye. */
  readonly fixture?: FixtureView;
}

function fixtureView(
  { looks, entrants, status }: LoadedLeague,
  fixture: Fixture,
  viewer: Viewer,
): FixtureView {
  const { sides, gameId } = fixture;
  const view = ({ entrant, ...side }: Side): SideView => ({
    ...side,
    player: lonePlayer(looks[entrant] ?? {}),
    isMe: entrants[entrant]?.userId === viewer.id,
  });
  const both = [view(sides[0]), view(sides[1])] as const;
  if (isForfeit(fixture)) return { sides: both, state: "forfeit" };
  const undecided = status === "cancelled" ? "called-off" : gameId ? "playing" : "to-come";
  return { sides: both, gameId, state: isDecided(fixture) ? "played" : undecided };
}

export async function leagueView(
  context: Context,
  viewer: Viewer,
  league: LoadedLeague,
  earlierCount: number,
): Promise<LeagueView> {
  const { number, status, endedAt, rules, deadlineDays, entrants, looks, rounds, round } = league;
  const mine = entrants.findIndex(({ userId }) => userId === viewer.id);
  const fixture = fixtureOf(rounds[round], mine);
  const players = entrants.map((entrant, index) => ({ ...entrant, player: lonePlayer(looks[index] ?? {}) }));
  const earlier = await context.store.leagues.before(league, earlierCount);
  return {
    number,
    status,
    endedAt,
    rules,
    deadlineDays,
    round: round + 1,
    rounds: rounds.length,
    table: standingsOf(league).map(({ entrant, ...standing }) => ({
      ...standing,
      player: lonePlayer(looks[entrant] ?? {}),
      isMe: entrant === mine,
    })),
    champions: players
      .filter(({ userId }) => league.championIds.includes(userId))
      .map(({ player }) => player),
    away: players.flatMap(({ player, hasLeft }, entrant) => {
      const holiday = holidayAt(league.holidays[entrant] ?? null, context.now());
      return holiday && !hasLeft && endedAt === null ? { player, until: holiday.until } : [];
    }),
    earlier: earlier.map(({ number, status, endedAt, champions }) => ({
      number,
      status,
      endedAt,
      champions: champions.map(lonePlayer),
    })),
    me: mine < 0 ? "outside" : entrants[mine]?.hasLeft ? "left" : "in",
    fixture: fixture && fixtureView(league, fixture, viewer),
  };
}

export interface LeaguePage {
  readonly clubName: string;
  readonly isOwner: boolean;
  readonly league: LeagueView;
  /** The round that was asked for, or else the one in play. */
  readonly shown: {
    readonly round: number;
    readonly fixtures: readonly FixtureView[];
    readonly bye?: Player;
  };
}

export async function viewLeague(
  context: Context,
  viewer: Viewer,
  clubId: string,
  number: number,
  asked?: number,
): Promise<LeaguePage | undefined> {
  const club = await clubOf(context, viewer, clubId);
  const league = club && (await context.store.leagues.ofClub(clubId, number));
  if (!club || !league) return undefined;
  const round = asked !== undefined && league.rounds[asked - 1] ? asked - 1 : league.round;
  const fixtures = league.rounds[round] ?? [];
  const bye = league.looks.find((_, entrant) => !fixtureOf(fixtures, entrant));
  return {
    clubName: club.name,
    isOwner: club.ownerId === viewer.id,
    league: await leagueView(context, viewer, league, EARLIER_LEAGUES),
    shown: {
      round: round + 1,
      fixtures: fixtures.map((fixture) => fixtureView(league, fixture, viewer)),
      bye: bye && lonePlayer(bye),
    },
  };
}
