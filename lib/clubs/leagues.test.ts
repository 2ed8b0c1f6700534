import { expect, test } from "vitest";
import { beginLeague, foundClub, playRound } from "@/harness/demo-club";
import { accepted, createWorld } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import { isRefusal } from "@/lib/base/refusals";
import { DAY } from "@/lib/base/time";
import { notificationOf } from "@/lib/notify/alert";
import { setBlocked } from "@/lib/moderation/blocks";
import { goAway } from "@/lib/play/holidays";
import { resign } from "@/lib/play/seat";
import { removeAccount } from "@/lib/workflows/remove-account";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { viewLeague } from "./league-view";
import { callOffLeague, enterLeague, leaveLeague, openLeague, startLeague } from "./leagues";
import { closeClub, leaveClub, removeMember } from "./membership";
import { titlesOf } from "./records";
import { advanceLeague } from "./rounds";

const TERMS = { rules: "mini-dice", deadlineDays: 1, ownerPlays: true } as const;
const FIRST = { league: 1 };

async function clubOf(size: number) {
  const world = await createWorld();
  const { context, database } = world;
  const players = await world.users(...["Ann", "Bob", "Cy", "Di", "Ed"].slice(0, size));
  const id = await foundClub(context, players);
  const view = async (viewer = players[0]) => (await viewLeague(context, viewer, id, 1))!.league;
  return {
    ...world,
    id,
    players,
    view,
    begin: () => beginLeague(context, id, players, 1),
    table: async () =>
      (await view()).table.map(
        ({ player, points, hasLeft }) => `${player.name} ${points}${hasLeft ? " left" : ""}`,
      ),
    gameOf: async (viewer: Viewer) => (await view(viewer)).fixture!.gameId!,
    games: () => database.orm.select().from(database.tables.games),
  };
}

test("a five-player league with a dropout runs to its champion, whose profile shows it", async () => {
  const { context, id, players, user, begin, view, games, load, after, database } = await clubOf(5);
  const [ann, bob, , , ed] = players;
  await begin();
  expect(await view()).toMatchObject({ round: 1, rounds: 5, fixture: undefined });
  await playRound(context, id, players);
  accepted(await leaveLeague(context, ed, id, FIRST));
  for (let round = 2; round <= 5; round++) {
    expect(await view()).toMatchObject({ status: "playing", round });
    await playRound(context, id, players);
  }

  const { status, table, champions } = await view();
  expect([status, champions]).toEqual(["finished", [table[0].player]]);
  expect(table.map(({ played }) => played)).toEqual([4, 4, 4, 4, 4]);
  expect(table.reduce((sum, { points }) => sum + points, 0)).toBe(20);
  expect(table[4]).toMatchObject({ player: { name: "Ed" }, hasLeft: true });
  // Six among the four who stayed, the one that Ed played, and the one that he resigned.
  const made = await Promise.all((await games()).map((game) => load(game.id)));
  expect(made.map((game) => game.status)).toEqual(Array(8).fill("finished"));
  expect(
    new Set(
      made.map(({ seats }) =>
        seats
          .map(({ keeper }) => keeper.name)
          .sort()
          .join(),
      ),
    ).size,
  ).toBe(8);

  const name = champions[0].name!;
  const outsider = await user("Flo");
  expect(await titlesOf(context, bob, name)).toMatchObject({
    count: 1,
    latest: [{ league: { clubName: "The Kitchen Table" } }],
  });
  expect(await titlesOf(context, outsider, name)).toMatchObject({
    count: 1,
    latest: [{ league: undefined }],
  });
  expect(await viewLeague(context, outsider, id, 1)).toBeUndefined();
  accepted(await closeClub(context, ann, id));
  expect((await titlesOf(context, undefined, name)).count).toBe(1);
  await savePreferences(
    context,
    players.find((player) => player.name === name)!,
    { isPrivate: true },
  );
  expect((await titlesOf(context, outsider, name)).count).toBe(0);
  await after(2 * DAY);
  expect(await database.orm.select().from(database.tables.jobs)).toEqual([]);
});

test("two servers make one set of games, and each player is told of theirs once", async () => {
  const { context, otherProcess, database, id, players, games, gameOf, clock } = await clubOf(4);
  const [ann, bob] = players;
  const servers = [context, await otherProcess()];
  accepted(await openLeague(context, ann, id, TERMS));
  for (const player of players) accepted(await enterLeague(context, player, id, FIRST));
  (await Promise.all(servers.map((server) => startLeague(server, ann, id, FIRST)))).forEach(accepted);
  expect(await games()).toHaveLength(2);
  const jobs = await database.orm.select().from(database.tables.jobs);
  expect(jobs.filter(({ kind, payload }) => kind === "alert" && payload.event === "turn")).toHaveLength(4);

  const { id: leagueId } = (await context.store.leagues.ofClub(id))!;
  for (const player of [ann, bob]) accepted(await resign(context, player, await gameOf(player)));
  await Promise.all(servers.flatMap((server) => [advanceLeague(server, leagueId), runDueJobs(server)]));
  expect(await games()).toHaveLength(4);
  const alert = {
    event: "turn",
    userId: ann.id,
    gameId: await gameOf(ann),
    moveCount: 0,
    at: clock.now,
  } as const;
  expect((await notificationOf(context, alert))?.body).toMatch(
    /^Round 2 of 3 in the league of The Kitchen Table\./,
  );
});

test("a league ends when everybody vanishes, without a champion", async () => {
  const { begin, after, view, table } = await clubOf(4);
  await begin();
  for (let day = 0; day < 4; day++) await after(DAY);
  expect(await view()).toMatchObject({ status: "finished", champions: [] });
  expect(await table()).toEqual(["Ann 0 left", "Bob 0 left", "Cy 0 left", "Di 0 left"]);
});

test("who loses two games to the clock is out, and nobody waits for a third", async () => {
  const { context, id, players, begin, after, view, table } = await clubOf(4);
  await begin();
  for (const round of [1, 2]) {
    await playRound(context, id, players.slice(0, 3));
    await after(DAY);
    expect((await view()).round).toBe(round);
    await after(DAY);
  }
  await playRound(context, id, players.slice(0, 3));
  expect((await view()).status).toBe("finished");
  expect((await table())[3]).toBe("Di 0 left");
});

test("leaving the club or deleting an account resigns a game, but being removed costs no rated game", async () => {
  const { context, id, players, begin, gameOf, load, after, table, view } = await clubOf(5);
  const [ann, bob, cy, di] = players;
  await begin();
  const [bobs, cys] = [await gameOf(bob), await gameOf(cy)];
  accepted(await removeMember(context, ann, id, { player: "Bob" }));
  accepted(await leaveClub(context, cy, id));
  expect([(await load(bobs)).status, (await load(cys)).status]).toEqual(["playing", "finished"]);
  await removeAccount(context, di.id);
  await after(0);
  for (let round = 0; round < 2; round++) await playRound(context, id, players);
  expect((await view()).status).toBe("finished");
  expect((await table()).filter((row) => !row.endsWith("left"))).toHaveLength(2);
  expect(await table()).toContain("null 2 left");
});

test("no game is made across a block, which looks like any forfeit by the blocker", async () => {
  const { context, players, begin, view, games } = await clubOf(4);
  const [ann, bob, , di] = players;
  await setBlocked(context, di, { player: "Ann", isBlocked: true });
  await begin();
  expect(await games()).toHaveLength(1);
  accepted(await resign(context, bob, (await games())[0].id));
  const { fixture } = await view(ann);
  expect(fixture).toMatchObject({ state: "forfeit", sides: [{ fate: "won" }, { fate: "forfeited" }] });
  expect(fixture).not.toHaveProperty("gameId");
});

test("the daily look makes the games that a dying process left unmade", async () => {
  const { context, id, players, games, after } = await clubOf(3);
  const dying = {
    ...context,
    store: {
      ...context.store,
      games: { ...context.store.games, commit: () => Promise.reject(new Error("died")) },
    },
  };
  await expect(beginLeague(dying, id, players)).rejects.toThrow("died");
  expect(await games()).toHaveLength(0);
  await after(0);
  expect(await games()).toHaveLength(1);
});

test("only the owner opens, starts and calls off a league, and only those who signed up are in it", async () => {
  const { context, id, players, user, table, games, after, gameOf } = await clubOf(4);
  const [ann, bob, cy, di] = players;
  expect(await openLeague(context, bob, id, TERMS)).toEqual({ refused: "owner-only" });
  accepted(await openLeague(context, ann, id, { ...TERMS, ownerPlays: false }));
  expect(await enterLeague(context, await user("Flo"), id, FIRST)).toEqual({ refused: "not-in-club" });
  for (const player of [bob, cy, cy, ann]) accepted(await enterLeague(context, player, id, FIRST));
  accepted(await leaveLeague(context, ann, id, FIRST));
  expect(await startLeague(context, ann, id, FIRST)).toEqual({ refused: "league-too-small" });
  accepted(await enterLeague(context, di, id, FIRST));
  for (const act of [startLeague, callOffLeague])
    expect(await act(context, bob, id, FIRST)).toEqual({ refused: "owner-only" });

  accepted(await startLeague(context, ann, id, FIRST));
  expect(await table()).toEqual(["Bob 0", "Cy 0", "Di 0"]);
  expect(await enterLeague(context, ann, id, FIRST)).toEqual({ refused: "sign-up-over" });
  expect(await openLeague(context, ann, id, TERMS)).toEqual({ refused: "league-under-way" });
  accepted(await callOffLeague(context, ann, id, FIRST));
  accepted(await resign(context, cy, await gameOf(cy)));
  await after(DAY);
  expect(await games()).toHaveLength(1);
});

test("of 35 who sign up at once, 32 get in, and each meets every other once", async () => {
  const { context, database, players } = await clubOf(1);
  const [ann] = players;
  const crowd = Array.from({ length: 35 }, (_, number) => ({
    ...ann,
    id: `user${number}`,
    name: `User ${number}`,
  }));
  await database.orm
    .insert(database.tables.users)
    .values(crowd.map(({ id, name }) => ({ id, name, createdAt: 0 })));
  const id = await foundClub(context, [ann, ...crowd]);
  accepted(await openLeague(context, ann, id, { ...TERMS, ownerPlays: false }));
  const outcomes = await Promise.all(crowd.map((user) => enterLeague(context, user, id, FIRST)));
  expect(outcomes.filter(isRefusal)).toEqual(Array(3).fill({ refused: "league-full" }));
  accepted(await startLeague(context, ann, id, FIRST));
  const { rounds } = (await context.store.leagues.ofClub(id))!;
  expect(rounds).toHaveLength(31);
  expect(
    new Set(
      rounds.flat().map(({ sides }) =>
        sides
          .map(({ entrant }) => entrant)
          .sort()
          .join(),
      ),
    ).size,
  ).toBe(496);
});

test("three who beat each other in a circle all get the title, and the next league lists it", async () => {
  const { context, id, players, begin, view, after } = await clubOf(3);
  const [ann] = players;
  await begin();
  const losesTo = { Ann: "Bob", Bob: "Cy", Cy: "Ann" };
  for (let round = 0; round < 3; round++) {
    const fixtures = await Promise.all(players.map(async (player) => (await view(player)).fixture));
    const loser = players.findIndex(({ name }, at) =>
      fixtures[at]?.sides.some(({ player }) => player.name === losesTo[name]),
    );
    accepted(await resign(context, players[loser], fixtures[loser].gameId));
    await after(0);
  }
  expect((await view()).table.map(({ place }) => place)).toEqual([1, 1, 1]);
  for (const { name } of players) expect((await titlesOf(context, ann, name)).count).toBe(1);

  accepted(await openLeague(context, ann, id, TERMS));
  accepted(await callOffLeague(context, ann, id, { league: 2 }));
  accepted(await openLeague(context, ann, id, TERMS));
  expect((await viewLeague(context, ann, id, 3)).league.earlier).toMatchObject([
    { number: 2, status: "cancelled", champions: [] },
    { number: 1, status: "finished", champions: [{ name: "Ann" }, { name: "Bob" }, { name: "Cy" }] },
  ]);
});

test("no fixture of a league that was called off is playing or to come", async () => {
  const { context, id, players, begin } = await clubOf(3);
  await begin();
  accepted(await callOffLeague(context, players[0], id, FIRST));
  for (const round of [1, 2])
    expect((await viewLeague(context, players[0], id, 1, round)).shown.fixtures).toMatchObject([
      { state: "called-off" },
    ]);
});

test("a league says who is on holiday, until they are back", async () => {
  const { context, players, begin, view, clock } = await clubOf(3);
  await begin();
  accepted(await goAway(context, players[1], { until: "2027-01-08" }));
  expect((await view()).away).toMatchObject([{ player: { name: "Bob" }, until: Date.UTC(2027, 0, 9) }]);
  clock.now = Date.UTC(2027, 0, 9);
  expect((await view()).away).toEqual([]);
});
