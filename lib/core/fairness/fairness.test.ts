import { describe, expect, test } from "vitest";
import { readRecord } from "@/bin/read-record";
import { createWorld } from "@/harness/unit/world";
import { gameRecord } from "@/lib/game-views/record";
import { wordFlaw } from "@/lib/words/flaw";
import { english } from "@/lib/words/words";
import { commitmentOf, drawDice, drawStarter, uniform } from "./draw";
import { recordSchema } from "./record";
import { verifyRecord } from "./verify";

// The vector of docs/dice.md, which was worked out by a separate program.
const source = {
  scheme: "mini-dice/1" as const,
  secret: "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f",
  gameId: "example",
  phrases: ["", "Zoë, 7"],
};

test("the documented test vector", () => {
  expect(commitmentOf(source.secret)).toBe(
    "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
  );
  expect(
    [drawDice(source, 1, 0, 0), drawDice(source, 1, 0, 1), drawDice(source, 0, 12, 2)].map((dice) =>
      dice.join(""),
    ),
  ).toEqual(["33552", "14365", "42243"]);
  expect(drawStarter(source)).toBe(0);
});

test("the documented test vector of open tables, whose rolls depend on no other seat", () => {
  const open = { ...source, scheme: "mini-dice/open/1" as const };
  const later = { ...open, phrases: ["changed", "Zoë, 7", "a latecomer"] };
  expect(
    [drawDice(open, 1, 0, 0), drawDice(later, 1, 0, 0), drawDice(open, 0, 12, 2)].map((dice) =>
      dice.join(""),
    ),
  ).toEqual(["34344", "34344", "52215"]);
});

test("the documented test vector of a late-comer, who changes nobody's dice and not the lot", () => {
  const later = { ...source, phrases: ["", "Zoë, 7", "late"], seatsAtStart: 2 };
  expect([drawDice(later, 2, 0, 0), drawDice(later, 1, 0, 0)].map((dice) => dice.join(""))).toEqual([
    "42123",
    "33552",
  ]);
  expect(drawStarter(later)).toBe(0);
});

test("the documented test vector of the daily game, whose rolls depend on no game and no player", () => {
  const daily = { ...source, scheme: "mini-dice/daily/1" as const };
  const other = { ...daily, gameId: "another", phrases: ["x"] };
  expect(
    [drawDice(daily, 0, 0, 0), drawDice(other, 0, 0, 0), drawDice(daily, 0, 12, 2)].map((dice) =>
      dice.join(""),
    ),
  ).toEqual(["13635", "13635", "21111"]);
});

test("the bytes from smallest to largest give every face equally often", () => {
  const values = uniform(Array(256).keys(), 6, 256);
  expect([0, 1, 2, 3, 4, 5].map((value) => values.filter((drawn) => drawn === value).length)).toEqual([
    42, 42, 42, 42, 42, 42,
  ]);
  expect(uniform([255, 252, 0, 251], 6, 2)).toEqual([0, 5]);
});

test("phrases cannot be cut differently to give the same dice", () => {
  expect(drawDice({ ...source, phrases: ["ab", "c"] }, 0, 0, 0)).not.toEqual(
    drawDice({ ...source, phrases: ["a", "bc"] }, 0, 0, 0),
  );
});

describe("checking a record", () => {
  async function played() {
    const { context, users, game, rounds } = await createWorld();
    const players = await users("Ann", "Bob");
    const id = await game(players);
    await rounds(id, players);
    return JSON.parse(JSON.stringify(await gameRecord(context, undefined, id)));
  }

  test("passes an honest game", async () => {
    expect(verifyRecord(recordSchema.parse(await played()))).toMatchObject({
      problem: undefined,
      rolls: { length: 26 },
    });
  });

  test("reads a file however it was saved again, and says what is wrong with one that it cannot read", async () => {
    const record = { ...(await played()), id: "Zoë" };
    const text = JSON.stringify(record, null, 2).replaceAll("\n", "\r\n");
    for (const bytes of [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le")])
      expect(readRecord(bytes)).toEqual(record);
    expect(readRecord(Buffer.from(text, "latin1"))).toEqual({ ...record, id: "Zo\ufffd" });
    expect(readRecord(Buffer.from(text.slice(0, 99)))).toMatch(/^It is not JSON/);
    record.moves[2].dice[0] = 7;
    expect(readRecord(Buffer.from(JSON.stringify(record)))).toMatch(/^Move 3, dice, 0: /);
  });

  test.each<[RegExp, (record: Awaited<ReturnType<typeof played>>) => unknown]>([
    [
      /^Move 3 \(Bob\) is recorded as \d \d/,
      (record) => (record.moves[2].dice[0] = (record.moves[2].dice[0] % 6) + 1),
    ],
    [/^Move 2 \(Ann\) is recorded as 99 in/, (record) => (record.moves[1].points = 99)],
    [/^Move 1 \(Bob\) is against the rules/, (record) => record.moves.splice(0, 2)],
    [/^Move 1 /, (record) => (record.fairness.phrases[1] = "changed")],
    [/does not match the commitment/, (record) => (record.fairness.secret = source.secret)],
    [/stop before the end/, (record) => record.moves.pop()],
    [/^Bob's total is recorded as 999/, (record) => (record.players[1].total = 999)],
  ])("finds %s", async (problem, forge) => {
    const record = await played();
    forge(record);
    expect(wordFlaw(english, record, verifyRecord(recordSchema.parse(record)).problem!)).toMatch(problem);
  });
});
