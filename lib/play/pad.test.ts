import { expect, test } from "vitest";
import { parseFields } from "@/app/_web/fields";
import { padForm } from "@/app/games/[id]/_board/forms";
import { accepted } from "@/harness/drive";
import { createWorld } from "@/harness/unit/world";
import { DAY } from "@/lib/base/time";
import { recordSchema } from "@/lib/core/fairness/record";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { play } from "@/lib/core/game/play";
import { readDice } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { rebuildStatistics } from "@/lib/stats/tally";
import { removeAccount } from "@/lib/workflows/remove-account";
import { changeGame } from "./change";
import { gamesAwaiting } from "@/lib/game-views/my-games";
import { recordOf } from "@/lib/game-views/record";
import { createTable } from "./one-device";
import { rematch } from "./rematch";
import { makeMove, writeOnPad } from "./turn";
import { viewGame } from "@/lib/game-views/game-view";

async function pad(dice: "real" | "app" = "real") {
  const world = await createWorld();
  const { context, load } = world;
  const keeper = await world.guest();
  const { gameId: id } = accepted(
    await createTable(context, keeper, { dice, rules: "classic", hints: true, names: ["Gran", "Tim"] }),
  );
  const at = async () => ({ moveCount: (await load(id)).log.length });
  const write = async (entry: object) => writeOnPad(context, keeper, id, { ...(await at()), ...entry });
  const score = async (dice: string, category: string) => {
    accepted(await write({ type: "enter", dice: readDice(dice) }));
    return makeMove(context, keeper, id, { ...(await at()), category, isConfirmed: false });
  };
  const totals = async () => (await viewGame(context, keeper, id))!.seats.map(({ total }) => total);
  return { ...world, keeper, id, write, score, totals };
}

test("a pad does sums and jokers, takes only possible points, and undoes as far as asked, each as a new entry", async () => {
  const { load, write, score, totals, id } = await pad();
  await score("44444", "yahtzee");
  expect(await write({ type: "write", category: "fives", points: 23 })).toEqual({
    refused: "impossible-points",
  });
  accepted(await write({ type: "write", category: "fives", points: 15 }));
  expect(await score("44444", "chance")).toEqual({ refused: "joker-elsewhere" });
  await score("44444", "fours");
  expect(await totals()).toEqual([170, 15]);
  for (let entry = 0; entry < 6; entry++) accepted(await write({ type: "undo" }));
  expect([await totals(), await write({ type: "undo" }), (await load(id)).log.length]).toEqual([
    [0, 0],
    { refused: "nothing-to-undo" },
    12,
  ]);
});

test("a finished pad can be corrected, counts for nothing, and is played again with the same names", async () => {
  const { context, load, write, after, keeper, id } = await pad();
  for (const { id: category, points, example } of ruleSetOf("classic").categories)
    for (let seat = 0; seat < 2; seat++)
      accepted(await write({ type: "write", category, points: points(example) }));
  accepted(await write({ type: "undo" }));
  expect(await load(id)).toMatchObject({ status: "playing", endedAt: null });
  accepted(await write({ type: "write", category: "yahtzee", points: 0 }));

  const record = recordSchema.parse(recordOf(await load(id), undefined, Date.now()));
  expect(record).toMatchObject({
    fairness: null,
    players: [
      { name: "Gran", rank: 1 },
      { name: "Tim", rank: 2 },
    ],
  });
  expect(verifyRecord(record).problem).toBeUndefined();
  await after(DAY);
  expect([await rebuildStatistics(context), await context.store.stats.summaries(keeper.id)]).toEqual([0, []]);
  const again = await load(accepted(await rematch(context, keeper, id, { phrase: "" })).gameId);
  expect(again).toMatchObject({
    kind: "pad",
    status: "playing",
    starter: 1,
    seats: [{ keeper: { role: "label", name: "Gran" } }, { keeper: { role: "label", name: "Tim" } }],
  });

  await removeAccount(context, keeper.id);
  expect(JSON.stringify([await load(id), await load(again.id)])).not.toMatch(/Gran|Tim/);
});

test("with our dice nothing can be typed in or undone, one seat's form never moves the next, and nobody else can play", async () => {
  const { context, user, write, keeper, id } = await pad("app");
  const refusals = [
    await write({ type: "enter", dice: readDice("66666") }),
    await write({ type: "write", category: "yahtzee", points: 50 }),
  ];
  expect(refusals).toEqual(Array(2).fill({ refused: "wrong-dice" }));
  const roll = { moveCount: 0, held: [] };
  expect(await makeMove(context, await user("Bob"), id, roll)).toEqual({ refused: "not-seated" });
  accepted(await makeMove(context, keeper, id, roll));
  expect(await write({ type: "undo" })).toEqual({ refused: "nothing-to-undo" });
  accepted(await makeMove(context, keeper, id, { moveCount: 1, category: "chance", isConfirmed: false }));
  expect(await makeMove(context, keeper, id, roll)).toEqual({ refused: "stale-move" });
  expect(await gamesAwaiting(context, keeper)).toEqual([]);
});

test("after 2,000 entries a pad says that it is full, and can still be finished", async () => {
  const { context, write, totals, id } = await pad();
  await changeGame(context, undefined, id, (game) => {
    for (let count = 0; count < 2000; count++)
      game = accepted(play(game, { type: "enter", seat: 0, dice: readDice("12346") }));
    return game;
  });
  expect(await write({ type: "undo" })).toEqual({ refused: "pad-full" });
  expect(parseFields(padForm, { moveCount: "10000", box: "fives", points: "15" })).toMatchObject({
    moveCount: 10_000,
  });
  accepted(await write({ type: "write", category: "fives", points: 15 }));
  expect(await totals()).toEqual([15, 0]);
});
