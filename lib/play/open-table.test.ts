import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { createWorld } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { DAY, HOUR } from "@/lib/base/time";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { viewLeaderboard } from "@/lib/stats/leaderboard";
import { wordHappening } from "@/lib/words/happening";
import { english } from "@/lib/words/words";
import type { NewGameCommand } from "./create";
import { closeTable, joinGame, removePlayer } from "./lobby";
import { gamesAwaiting, myGames } from "@/lib/game-views/my-games";
import { recordOf } from "@/lib/game-views/record";
import { resign } from "./seat";
import { viewGame } from "@/lib/game-views/game-view";

async function openTable(choices: Partial<NewGameCommand> = {}) {
  const world = await createWorld();
  const [ann, bob, cy, di] = await world.users("Ann", "Bob", "Cy", "Di");
  const id = await world.game([ann], { players: "open", ...choices });
  const join = (viewer: Viewer) => joinGame(world.context, viewer, id, { phrase: viewer.name });
  const home = async (viewer: Viewer) =>
    (await myGames(world.context, viewer, 1)).told.map((told) => wordHappening(english, told));
  return { ...world, ann, bob, cy, di, id, join, home };
}

test("people sit down until the second round begins, and the game verifies and is not rated", async () => {
  const { context, turn, move, rounds, load, after, join, ann, bob, cy, di, id } = await openTable();
  await turn(id, ann);
  expect([await move(id, ann), await gamesAwaiting(context, ann)]).toEqual([
    { refused: "needs-company" },
    [],
  ]);
  accepted(await join(bob));
  await turn(id, bob);
  expect(await gamesAwaiting(context, ann)).toEqual([id]);
  accepted(await join(cy));
  expect(await move(id, ann)).toEqual({ refused: "not-your-turn" });
  await turn(id, cy);
  accepted(await move(id, ann));
  expect(await join(di)).toEqual({ refused: "table-closed" });

  await rounds(id, [ann, bob, cy], 12);
  await after(0);
  const record = recordOf(await load(id), undefined, Date.now());
  expect([record.fairness?.scheme, verifyRecord(record).problem]).toEqual(["mini-dice/open/1", undefined]);
  expect((await viewLeaderboard(context, "mini-dice")).ratings).toEqual([]);
});

test("at their own pace it stays open until two or more have all finished, and hides the score to beat", async () => {
  const { context, rounds, load, join, ann, bob, cy, id } = await openTable({ pace: "own-pace", bots: 1 });
  await rounds(id, [ann]);
  expect(await viewGame(context, bob, id)).toMatchObject({
    status: "playing",
    hasRoom: true,
    seats: [{ total: 0 }, { total: 0 }],
  });
  accepted(await join(bob));
  await rounds(id, [bob]);
  expect([(await load(id)).status, await join(cy)]).toEqual(["finished", { refused: "table-closed" }]);
});

test("only the host closes it, and can then play on alone", async () => {
  const { context, turn, join, ann, bob, id } = await openTable();
  await turn(id, ann);
  expect(await closeTable(context, bob, id)).toEqual({ refused: "host-only" });
  accepted(await closeTable(context, ann, id));
  await turn(id, ann);
  expect(await join(bob)).toEqual({ refused: "table-closed" });
});

test("of two racing for the eighth seat one gets it, and the host can remove whom play has not reached", async () => {
  const { context, otherProcess, turn, home, join, ann, bob, cy, di, id } = await openTable({ bots: 5 });
  accepted(await join(bob));
  const raced = await Promise.all([join(cy), joinGame(await otherProcess(), di, id, { phrase: "" })]);
  expect(raced).toEqual(expect.arrayContaining([{ gameId: id }, { refused: "game-full" }]));
  for (const player of [ann, bob]) await turn(id, player);
  expect(await removePlayer(context, ann, id, { number: 6 })).toEqual({ refused: "has-played" });
  accepted(await removePlayer(context, ann, id, { number: 7 }));
  expect([...(await home(cy)), ...(await home(di))]).toEqual(["Ann removed you from their game."]);
});

test("someone who resigns before rolling just leaves, and the table stays open", async () => {
  const { context, turn, load, home, join, ann, bob, cy, id } = await openTable();
  accepted(await join(bob));
  accepted(await resign(context, bob, id));
  expect(await home(ann)).toEqual(["Bob left the table."]);
  await turn(id, ann);
  accepted(await join(cy));
  expect(await load(id)).toMatchObject({
    status: "playing",
    isOpen: true,
    seats: [{ keeper: { name: "Ann" } }, { keeper: { name: "Cy" } }],
  });
  expect((await myGames(context, bob, 1)).finished).toEqual([]);
});

test("the host wins by a resignation only once the table is closed", async () => {
  const { context, turn, load, join, ann, bob, id } = await openTable();
  accepted(await join(bob));
  for (const player of [ann, bob]) await turn(id, player);
  accepted(await resign(context, bob, id));
  expect(await viewGame(context, ann, id)).toMatchObject({
    status: "playing",
    isPaused: true,
    hasRoom: true,
  });
  accepted(await closeTable(context, ann, id));
  expect(recordOf(await load(id), undefined, 0)).toMatchObject({
    status: "finished",
    players: [{ rank: 1 }, { rank: 2 }],
  });
});

test.each([
  ["before", 0, ["Ann"]],
  ["after", 1, ["Ann", "Bob"]],
])("the host can remove the second friend when the first has resigned %s rolling", async (_, rolls, left) => {
  const { context, turn, move, load, join, ann, bob, cy, id } = await openTable({ pace: "own-pace" });
  for (const friend of [bob, cy]) accepted(await join(friend));
  if (rolls) accepted(await move(id, bob));
  accepted(await resign(context, bob, id));
  await turn(id, ann);
  accepted(await removePlayer(context, ann, id, { name: "Cy" }));
  expect((await load(id)).seats.map(({ keeper }) => keeper.name)).toEqual(left);
});

test("a player whose seat moves up is still warned of their deadline", async () => {
  const { context, after, join, bob, cy, id } = await openTable({ pace: "own-pace", deadlineDays: 1 });
  accepted(await join(bob));
  await after(20 * HOUR);
  accepted(await join(cy));
  accepted(await resign(context, bob, id));
  expect(await context.store.jobs.dueBatches("deadline-warning", context.now() + DAY, 10)).toContain(
    `deadline-warning {"gameId":"${id}","seat":1,"round":0}`,
  );
});

test.each(["before", "after"])(
  "when the host resigns %s rolling, the table passes to the next person",
  async (when) => {
    const { context, turn, rounds, load, join, ann, bob, cy, id } = await openTable({
      bots: 1,
      invitees: ["Cy"],
    });
    accepted(await join(bob));
    if (when === "after") await turn(id, ann);
    accepted(await resign(context, ann, id));
    expect(await viewGame(context, bob, id)).toMatchObject({ status: "playing", isOpen: true, isHost: true });
    accepted(await join(cy));
    await rounds(id, [bob, cy]);
    const record = recordOf(await load(id), undefined, Date.now());
    expect([record.players.length, verifyRecord(record).problem]).toEqual([
      when === "after" ? 4 : 3,
      undefined,
    ]);
  },
);
