import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { DAY, HOUR } from "@/lib/base/time";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { noteUptime } from "@/lib/workflows/uptime";
import type { NewGameCommand } from "./create";
import { gamesAwaiting } from "@/lib/game-views/my-games";
import { recordOf } from "@/lib/game-views/record";
import { goOnWithout, nudge, resign } from "./seat";
import { viewGame } from "@/lib/game-views/game-view";

async function threePlayers(choices: Partial<NewGameCommand>) {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  return { ...world, ann, bob, cy, id: await world.game([ann, bob, cy], choices) };
}

test("a deadline passes while nobody has the game open, and the lists change all the same", async () => {
  const { context, after, load, move, ann, bob, id } = await threePlayers({ deadlineDays: 3 });
  await after(2 * DAY);
  await move(id, ann);
  await after(DAY - 1);
  expect(await gamesAwaiting(context, bob)).toEqual([]);
  await after(1);
  expect(await gamesAwaiting(context, bob)).toEqual([id]);
  expect((await load(id)).log).toMatchObject([{ type: "roll" }, { type: "score", seat: 0, missed: true }]);
});

test("only a second miss in a row takes a player out, a last one left wins, and the record verifies", async () => {
  const { after, load, turn, bob, cy, id } = await threePlayers({ deadlineDays: 1 });
  for (let miss = 0; miss < 2; miss++) await after(DAY);
  await turn(id, cy);
  await after(DAY);
  expect((await load(id)).log.at(-1)).toEqual({ type: "out", seat: 0, reason: "timed-out" });
  for (const player of [bob, cy]) await turn(id, player);
  await after(DAY);
  expect((await load(id)).log.at(-1)).toMatchObject({ type: "score", seat: 1, points: 0, missed: true });
  await turn(id, cy);
  await after(DAY);

  const record = recordOf(await load(id), undefined, Date.now());
  expect(record).toMatchObject({ status: "finished", players: [{ rank: 2 }, { rank: 2 }, { rank: 1 }] });
  expect(verifyRecord(record).problem).toBeUndefined();
});

test("time that the server was down is given back, once, however many processes come up", async () => {
  const { context, otherProcess, clock, after, load, ann, id } = await threePlayers({ deadlineDays: 1 });
  await after(20 * HOUR);
  await noteUptime(context);
  clock.now += 5 * DAY;
  await Promise.all([context, await otherProcess()].map(noteUptime));
  await runDueJobs(context);
  expect((await viewGame(context, ann, id))?.me?.dueAt).toBe(clock.now + 4 * HOUR);
  await after(4 * HOUR - 1);
  expect((await load(id)).log).toEqual([]);
  await after(1);
  expect((await load(id)).log).toHaveLength(1);
});

test("at their own pace each player has their own deadline", async () => {
  const { after, load, turn, bob, id } = await threePlayers({ deadlineDays: 1, pace: "own-pace" });
  await after(HOUR);
  await turn(id, bob);
  await after(23 * HOUR);
  expect(
    (await load(id)).state.seats.map(({ turns }) => turns.map(({ score }) => score.missed ?? false)),
  ).toEqual([[true], [false], [true]]);
});

test("a player is nudged at most once a day, and only by someone at the table", async () => {
  const { context, clock, user, ann, bob, cy, id } = await threePlayers({});
  expect(await nudge(context, ann, id)).toEqual({ refused: "nobody-to-nudge" });
  expect(await nudge(context, await user("Di"), id)).toEqual({ refused: "not-seated" });
  accepted(await nudge(context, bob, id));
  clock.now += DAY - 1;
  expect(await nudge(context, cy, id)).toEqual({ refused: "nobody-to-nudge" });
  clock.now += 1;
  accepted(await nudge(context, cy, id));
});

test("without a deadline, the others may go on after 7 days without a move", async () => {
  const { context, clock, load, move, ann, bob, id } = await threePlayers({});
  clock.now += 6 * DAY;
  await move(id, ann);
  clock.now += 7 * DAY - 1;
  expect(await goOnWithout(context, bob, id, { seat: 0 })).toEqual({ refused: "not-absent" });
  clock.now += 1;
  expect(await goOnWithout(context, bob, id, { seat: 2 })).toEqual({ refused: "not-absent" });
  accepted(await goOnWithout(context, bob, id, { seat: 0 }));
  expect(await load(id)).toMatchObject({
    status: "playing",
    state: { current: 1, seats: [{ out: "absent" }, {}, {}] },
  });
});

test("after a resignation out of turn the others play on", async () => {
  const { context, load, rounds, ann, bob, cy, id } = await threePlayers({});
  accepted(await resign(context, bob, id));
  expect(await resign(context, bob, id)).toEqual({ refused: "card-closed" });
  await rounds(id, [ann, cy]);
  expect(recordOf(await load(id), undefined, Date.now()).players[1]).toMatchObject({ rank: 3 });
});
