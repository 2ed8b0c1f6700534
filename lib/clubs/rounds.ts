import { isDeepStrictEqual } from "node:util";
import { NO_NEWS } from "@/db/queries/club-notices";
import type { LoadedLeague } from "@/db/queries/leagues";
import { type Context, newId } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import type { Postponed, Payloads } from "@/lib/base/job";
import { orThrow, type Outcome } from "@/lib/base/refusals";
import { CONFLICT, retryOnConflict } from "@/lib/base/retry";
import { DAY } from "@/lib/base/time";
import { newGame, userSeat } from "@/lib/core/game/lobby";
import {
  decidedBy,
  type Fixture,
  forfeited,
  hasVanished,
  isDecided,
  type Side,
} from "@/lib/core/league/league";
import { championsOf } from "@/lib/core/league/standings";
import { BrokenLog } from "@/lib/core/rules/apply";
import { commit } from "@/lib/play/change";
import { leagueNews } from "./news";

/**
 * Takes a league as far as it can go: notes who has left and what has been played, and begins rounds until one
 * has games to wait for. It works from what is stored alone, so any number of processes may do it at any time.
 */
export function advanceLeague(context: Context, leagueId: string): Promise<Outcome<null>> {
  const { leagues } = context.store;
  return retryOnConflict(async () => {
    const before = await leagues.load(leagueId);
    if (before?.status !== "playing") return null;
    const after = await withLatestResults(context, before);
    const news = after.status === "finished" ? await leagueNews(context, after) : NO_NEWS;
    if (!isDeepStrictEqual(before, after) && !(await leagues.commit(before, after, news))) return CONFLICT;
    if (after.status === "playing") await makeGames(context, after);
    return null;
  });
}

async function withLatestResults(context: Context, stored: LoadedLeague): Promise<LoadedLeague> {
  const members = await context.store.clubs.memberIds(stored.clubId);
  const blocks = await context.store.blocks.among(stored.entrants.map(({ userId }) => userId));
  let league = stored;
  const idOf = ({ entrant }: Side): string => league.entrants[entrant]?.userId ?? "";
  const hasLeft = ({ entrant }: Side): boolean => league.entrants[entrant]?.hasLeft !== false;

  /** Whoever blocks their opponent concedes, which looks like any other forfeit and gains them nothing. */
  function arranged(fixture: Fixture): Fixture {
    if (isDecided(fixture)) return fixture;
    if (fixture.sides.some(hasLeft)) return forfeited(fixture, hasLeft);
    if (fixture.gameId) return fixture;
    const pair = fixture.sides.map(idOf);
    const isBlocker = (side: Side): boolean =>
      blocks.some(({ userId, blockedId }) => userId === idOf(side) && pair.includes(blockedId));
    return fixture.sides.some(isBlocker)
      ? forfeited(fixture, isBlocker)
      : { ...fixture, gameId: newId(context) };
  }

  const played: Fixture[] = [];
  for await (const fixture of inSteps(league.rounds[league.round] ?? []))
    played.push(await withResult(context, fixture));
  league = { ...league, rounds: league.rounds.with(league.round, played) };
  league = {
    ...league,
    entrants: league.entrants.map(({ userId, hasLeft }, entrant) => ({
      userId,
      hasLeft: hasLeft || !members.includes(userId) || hasVanished(league, entrant),
    })),
  };

  for (const [round, fixtures] of league.rounds.entries()) {
    if (round < stored.round) continue;
    const current = fixtures.map(arranged);
    league = { ...league, round, rounds: league.rounds.with(round, current) };
    if (!current.every(isDecided)) return league;
  }
  return { ...league, status: "finished", championIds: championsOf(league), endedAt: context.now() };
}

async function withResult({ store }: Context, fixture: Fixture): Promise<Fixture> {
  if (isDecided(fixture) || !fixture.gameId) return fixture;
  try {
    const game = await store.games.load(fixture.gameId);
    return game && game.endedAt !== null ? decidedBy(fixture, game) : fixture;
  } catch (error) {
    // Nobody can play a broken game, and the others must not wait for it.
    if (error instanceof BrokenLog) return forfeited(fixture, () => true);
    throw error;
  }
}

/** The league already holds the games' ids, so of two processes that make one, the second writes nothing. */
async function makeGames(
  context: Context,
  { id: leagueId, clubId, rules, deadlineDays, entrants, looks, rounds, round }: LoadedLeague,
): Promise<void> {
  for await (const fixture of inSteps(rounds[round] ?? [])) {
    const { gameId, sides } = fixture;
    if (!gameId || isDecided(fixture) || (await context.store.games.version(gameId))) continue;
    const seats = sides.map(({ entrant }) =>
      userSeat({ ...looks[entrant], id: entrants[entrant]?.userId ?? "", name: looks[entrant]?.name ?? "" }),
    );
    // With no actor, both are alerted.
    await commit(context, undefined, {
      after: newGame({
        id: gameId,
        secret: context.randomBytes(32).toString("hex"),
        createdAt: context.now(),
        hostId: seats[0]?.keeper.userId ?? "",
        kind: "fixed",
        clubId,
        leagueId,
        rules,
        pace: "own-pace",
        deadlineDays,
        hints: false,
        size: seats.length,
        starter: 0,
        seats,
      }),
    });
  }
}

export async function advanceOrFail(context: Context, leagueId: string): Promise<void> {
  orThrow(await advanceLeague(context, leagueId), "A league could not go on");
}

/** Games that end drive a league. This daily look finishes whatever a process that died left half done. */
export async function watchLeague(
  context: Context,
  { leagueId }: Payloads["league"],
): Promise<Postponed | undefined> {
  await advanceOrFail(context, leagueId);
  return (await context.store.leagues.load(leagueId))?.status === "playing"
    ? { runAt: context.now() + DAY }
    : undefined;
}
