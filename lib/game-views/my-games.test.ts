import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { MINUTE } from "@/lib/base/time";
import { playToday } from "@/lib/daily/play";
import { goAway } from "@/lib/play/holidays";
import { joinGame } from "@/lib/play/lobby";
import { createTable } from "@/lib/play/one-device";
import { gamesAwaiting, gamesNotPaused, myGames } from "./my-games";
import { resign, setPutAway } from "@/lib/play/seat";
import { writeOnPad } from "@/lib/play/turn";
import { viewGame } from "./game-view";

async function friends() {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const stages = async (viewer: Viewer) =>
    (await myGames(world.context, viewer, 1)).open.map(({ stage }) => stage);
  return { ...world, ann, bob, cy, stages };
}

test("a pad that is put away keeps its scores, and comes back when asked or written on", async () => {
  const { context, stages, ann } = await friends();
  const { gameId: id } = accepted(
    await createTable(context, ann, { dice: "real", rules: "classic", hints: false, names: ["Gran", "Tim"] }),
  );
  const write = (moveCount: number) =>
    writeOnPad(context, ann, id, { moveCount, type: "write", category: "fives", points: 15 });
  accepted(await write(0));
  accepted(await setPutAway(context, ann, id, true));
  expect(await stages(ann)).toEqual(["put-away"]);
  expect(await viewGame(context, ann, id)).toMatchObject({ status: "playing", seats: [{ total: 15 }, {}] });
  accepted(await setPutAway(context, ann, id, false));
  expect(await stages(ann)).toEqual(["device"]);
  accepted(await setPutAway(context, ann, id, true));
  accepted(await write(1));
  expect(await stages(ann)).toEqual(["device"]);
});

test("a lobby that is put away stays as it is for the others, and comes back with my turn", async () => {
  const { context, game, stages, ann, bob, cy } = await friends();
  const id = await game([ann, bob], { players: 3 });
  accepted(await setPutAway(context, ann, id, true));
  expect([await stages(ann), await stages(bob)]).toEqual([["put-away"], ["lobby"]]);
  accepted(await joinGame(context, cy, id, { phrase: "" }));
  expect(await stages(ann)).toEqual(["turn"]);
});

test("each list comes in pages of twenty, the most urgent first", async () => {
  const { context, clock, game, ann, bob } = await friends();
  const ids: string[] = [];
  for (; ids.length < 21; clock.now += MINUTE) ids.push(await game([ann]));
  const due = await game([ann, bob], { deadlineDays: 7 });
  const lobby = await game([ann], { players: 2 });
  const [first, second] = [await myGames(context, ann, 1), await myGames(context, ann, 2, "turn")];
  expect(first.open.map(({ id }) => id)).toEqual([due, ...ids.slice(0, 19), lobby]);
  expect(second.open.map(({ id }) => id)).toEqual([...ids.slice(19), lobby]);
  expect([first.turns, first.continued, second.continued]).toEqual([22, ["turn"], []]);
});

test("a daily game that closes first is first at home and as the next game", async () => {
  const { context, game, ann, bob } = await friends();
  const other = await game([ann, bob], { deadlineDays: 1 });
  const { gameId: daily } = accepted(await playToday(context, ann));
  expect(await gamesAwaiting(context, ann)).toEqual([daily, other]);
  expect((await myGames(context, ann, 1)).open.map(({ id }) => id)).toEqual([daily, other]);
});

test("home and board count the same round", async () => {
  const { context, game, turn, ann, bob } = await friends();
  const id = await game([ann, bob]);
  const rounds = async () => [
    (await myGames(context, ann, 1)).open[0].round,
    accepted(await viewGame(context, ann, id)).round,
  ];
  await turn(id, ann);
  expect(await rounds()).toEqual([1, 1]);
  await turn(id, bob);
  expect(await rounds()).toEqual([2, 2]);
});

test("during a holiday, the game in which I have moved is the one whose clock runs", async () => {
  const { context, clock, game, move, ann, bob, cy } = await friends();
  const [moved] = [await game([ann, bob], { deadlineDays: 1 }), await game([ann, cy], { deadlineDays: 1 })];
  accepted(await goAway(context, ann, { until: "2027-01-20" }));
  const away = (await viewerOf(context, ann.sessionId))!;
  expect(await gamesNotPaused(context, away)).toEqual([]);
  clock.now += MINUTE;
  accepted(await move(moved, ann));
  expect(await gamesNotPaused(context, away)).toMatchObject([{ id: moved, others: [{ name: "Bob" }] }]);
});

test("a player's going out is news to the others until their next turn is over", async () => {
  const { context, game, turn, ann, bob, cy } = await friends();
  const id = await game([ann, bob, cy]);
  await resign(context, bob, id);
  expect(await viewGame(context, ann, id)).toMatchObject({ departed: [{ name: "Bob", out: "resigned" }] });
  await turn(id, ann);
  expect(await viewGame(context, ann, id)).toMatchObject({ departed: [] });
});
