import assert from "node:assert/strict";
import type { Database } from "@/db/engine/database";
import type { Context } from "@/lib/base/context";
import { readSettings } from "@/lib/base/settings";
import { MINUTE } from "@/lib/base/time";
import type { Game } from "@/lib/core/game/game";
import { userIdsOf } from "@/lib/core/game/keeper";
import { isOnOneDevice } from "@/lib/core/game/kinds";
import { playersOf } from "@/lib/core/game/players";
import { summarise } from "@/lib/core/game/summary";
import { decidedBy } from "@/lib/core/league/league";
import { championsOf } from "@/lib/core/league/standings";
import type { Move } from "@/lib/core/rules/moves";
import { rebuildStatistics } from "@/lib/stats/tally";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { openInstallation } from "@/server/installation";
import { openDatabase, soundGames } from "../browser/inspect";
import { playRound } from "../demo-club";
import { signedIn } from "../drive";
import type { Environment } from "../server-process";
import type { Acknowledged } from "./load";

type Games = ReadonlyMap<string, Game>;

function nameOf(move: Move, game: Game): string {
  if (move.type === "score") return move.category;
  return move.type === "roll" && isOnOneDevice(game) ? move.dice.join("") : move.type;
}

/** Each of these moves is stored, at the place in its game for which it was sent. */
export function checkNoneLost(acknowledged: readonly Acknowledged[], games: Games): void {
  const places = new Set<Move>();
  for (const { game: path, seat, moveCount, move } of acknowledged) {
    const game = games.get(path);
    assert(game, `${path} is lost`);
    const number =
      typeof seat === "number" ? seat : playersOf(game.seats).findIndex(({ name }) => name === seat);
    const stored = game.log.filter((made) => game.kind === "pad" || made.seat === number)[moveCount];
    const what = `Move ${moveCount} of seat ${seat} in ${path}`;
    assert(stored && nameOf(stored, game) === move, `${what}, ${move}, is lost`);
    assert(!places.has(stored), `${what} was acknowledged twice`);
    places.add(stored);
  }
}

/** Every form was sent until it had an answer, so people's seats can hold no move besides. */
function checkNoneDoubled(acknowledged: readonly Acknowledged[], games: Games): void {
  for (const [path, { log, seats }] of games)
    assert.equal(
      log.filter(({ seat }) => seats[seat]?.keeper.role !== "bot").length,
      acknowledged.filter(({ game }) => game === path).length,
      `${path} has a move too many`,
    );
}

/** Rows in any order. A guest's games are summed in another order than a rebuild's, which moves the last digits. */
function comparable(rows: readonly unknown[]): string[] {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? +value.toFixed(6) : value;
  return rows.map((row) => JSON.stringify(row, rounded)).sort();
}

async function checkDaily({ orm, tables }: Database, games: Games): Promise<void> {
  const tries = await orm.select().from(tables.dailyTries);
  assert.deepEqual(
    comparable(tries.map(({ gameId, day, total }) => [gameId, day, total])),
    comparable(
      [...games.values()]
        .filter(({ kind }) => kind === "daily")
        .map((game) => [game.id, game.day, game.status === "finished" ? summarise(game, 0).total : null]),
    ),
  );
  const totals = await orm.select().from(tables.dailyTotals);
  assert.deepEqual(
    comparable(
      totals.flatMap(({ day, total, players }) => Array.from({ length: players }, () => [day, total])),
    ),
    comparable(tries.flatMap(({ day, total }) => (total === null ? [] : [[day, total]]))),
  );
}

async function checkStatistics(context: Context, { orm, tables }: Database): Promise<void> {
  const read = async (): Promise<Record<string, string[]>> => {
    const found: Record<string, string[]> = {};
    for (const name of ["tallyOrder", "results", "summaries", "rivals", "ratings", "bests"] as const)
      found[name] = comparable(await orm.select().from(tables[name]));
    return found;
  };
  const counted = await read();
  await rebuildStatistics(context);
  assert.deepEqual(counted, await read());
}

/** Plays the cards that were left when the load stopped. Only the jobs take a league from round to round. */
async function finishLeagues(context: Context, { orm, tables }: Database): Promise<void> {
  for (const { id } of await orm.select().from(tables.clubs)) {
    const league = await context.store.leagues.ofClub(id);
    if (league?.status !== "playing") continue;
    const players = await Promise.all(league.looks.map(({ name }) => signedIn(context, name ?? "")));
    for (let round = league.round; round < league.rounds.length; round++)
      await playRound(context, id, players);
  }
}

async function checkLeagues({ store }: Context, { orm, tables }: Database, games: Games): Promise<void> {
  const fixtureGames: string[] = [];
  for (const { id } of await orm.select().from(tables.leagues)) {
    const league = await store.leagues.load(id);
    assert(league?.championIds.length, `League ${id} has no champion`);
    assert.deepEqual(league.championIds, championsOf(league));
    const { entrants, rounds } = league;
    assert.equal(rounds.flat().length, (entrants.length * (entrants.length - 1)) / 2);
    for (const fixture of rounds.flat()) {
      const game = games.get(`/games/${fixture.gameId ?? ""}`);
      assert(game?.status === "finished", `A fixture of league ${id} has no finished game`);
      assert.deepEqual(
        userIdsOf(game.seats),
        fixture.sides.map(({ entrant }) => entrants[entrant]?.userId),
      );
      assert.deepEqual(fixture, decidedBy(fixture, game));
      fixtureGames.push(game.id);
    }
  }
  // Members play nothing else.
  const members = (await orm.select().from(tables.clubMembers)).map(({ userId }) => userId);
  const played = [...games.values()].filter(({ hostId }) => members.includes(hostId)).map(({ id }) => id);
  const listed = (await orm.select().from(tables.clubGames)).map(({ gameId }) => gameId);
  assert.deepEqual(played.sort(), fixtureGames.sort());
  assert.deepEqual(listed.sort(), fixtureGames);
}

export interface Survivors {
  readonly games: number;
  readonly finishedGames: number;
  readonly leagues: number;
  /** Those that had their champion before the load stopped. */
  readonly finishedLeagues: number;
}

/** Throws unless an installation, whose server has stopped, holds exactly what its load was told. */
export async function checkAfterKills(
  settings: Environment,
  acknowledged: readonly Acknowledged[],
): Promise<Survivors> {
  const games = await soundGames(settings);
  checkNoneLost(acknowledged, games);
  checkNoneDoubled(acknowledged, games);

  const [installation, database] = [
    await openInstallation(readSettings(settings)),
    await openDatabase(settings),
  ];
  // By then the leases of the jobs that died have run out.
  const context = { ...installation.context, now: () => Date.now() + 3 * MINUTE };
  try {
    const leagues = await database.orm.select().from(database.tables.leagues);
    await checkDaily(database, games);
    await runDueJobs(context);
    await finishLeagues(context, database);
    await checkLeagues(context, database, await soundGames(settings));
    await checkStatistics(context, database);
    assert.deepEqual(await context.store.jobs.failing(), []);
    return {
      games: games.size,
      finishedGames: [...games.values()].filter(({ status }) => status === "finished").length,
      leagues: leagues.length,
      finishedLeagues: leagues.filter(({ status }) => status === "finished").length,
    };
  } finally {
    await Promise.all([installation.close(), database.close()]);
  }
}
