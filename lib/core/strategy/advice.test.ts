import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { coaches } from "@/harness/unit/world";
import { readDice } from "../rules/dice";
import { RULE_SET_IDS } from "../rules/rule-sets";
import { advise } from "./advice";
import { expectedRest } from "./coach";
import { readPosition } from "@/app/_position/read-position";

test.each([
  ["mini-dice", "229.6385"],
  ["classic", "254.5877"],
  ["yatzy", "248.4400"],
] as const)("perfect play in %s averages %s", (rules, mean) => {
  expect(expectedRest(coaches(rules), {}).toFixed(4)).toBe(mean);
});

test("the tables take under 20 MB in all", () => {
  expect(
    RULE_SET_IDS.reduce((bytes, rules) => bytes + coaches(rules).table.buffer.byteLength, 0),
  ).toBeLessThan(20e6);
});

test("120 positions solved by an independent program come out the same", () => {
  const vectors = readFileSync("test/fixtures/positions.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(vectors).toHaveLength(120);
  for (const { rules, filled, dice, rollsLeft, legal, best, expectedRest } of vectors) {
    const read = readPosition({
      rules,
      dice: String(dice),
      rollsLeft: String(rollsLeft),
      filled: Object.entries(filled)
        .map((entry) => entry.join(":"))
        .join(),
    });
    if ("problems" in read) throw new Error(read.problems[0].cause);
    const advice = advise(coaches(rules), read.position);
    expect(Object.keys(advice.points).sort()).toEqual(legal.toSorted());
    expect(Math.abs(advice.expectedRest - expectedRest)).toBeLessThan(0.001);
    expect(advice.best).toEqual(best);
  }
});

test("the chances of making a combination are the textbook ones", () => {
  const chances = (dice: string, rollsLeft: number) =>
    advise(coaches("mini-dice"), { card: { "full-house": 25 }, dice: readDice(dice), rollsLeft }).chances;
  expect(chances("66661", 2).yahtzee).toBeCloseTo(11 / 36, 10);
  expect(chances("23455", 1)["large-straight"]).toBeCloseTo(1 / 3, 10);
  expect(chances("12346", 0)).toEqual({
    "three-of-a-kind": 0,
    "four-of-a-kind": 0,
    "small-straight": 1,
    "large-straight": 0,
    yahtzee: 0,
  });
});

describe("a typed position", () => {
  test.each([
    "12346",
    "1 2 3 4 6",
    "1,2,3,4,6",
    " 1, 2, 3, 4, 6 ",
    "１２３４６",
    "１，２、３\u3000４ ６",
    "1-2-3-4-6",
  ])("takes the dice as %j", (dice) => {
    expect(
      readPosition({ rules: " Classic", dice, rollsLeft: "２", filled: "Full House: 25, ones:３," }),
    ).toMatchObject({
      rules: { id: "classic" },
      position: { dice: [1, 2, 3, 4, 6], rollsLeft: 2, card: { "full-house": 25, ones: 3 } },
    });
  });

  test.each([
    [{ rules: "poker" }, "rules", "Choose one of mini-dice, classic, yatzy."],
    [{ dice: "1234" }, "dice", "Give five dice, such as 12346. There are 4."],
    [{ dice: "12347" }, "dice", "A die shows 1 to 6, not “7”."],
    [{ rollsLeft: "3" }, "rollsLeft", "Give the rolls left as 0, 1 or 2."],
    [{ filled: "twos:3" }, "filled", "Twos cannot hold “3”. It can hold 0, 2, 4, 6, 8 or 10."],
    [{ filled: "chance:31" }, "filled", "Chance cannot hold “31”. It can hold 5 to 30."],
    [{ filled: "yahtzee" }, "filled", "Yahtzee needs its points. It can hold 0 or 50."],
    [{ filled: "ones:1,ones:2" }, "filled", "Ones is given twice."],
    [{ filled: "one-pair:4" }, "filled", "Mini Dice has no category “one-pair”."],
    [
      {
        filled: coaches("mini-dice")
          .model.rules.categories.map(({ id, points, example }) => `${id}:${points(example)}`)
          .join(),
      },
      "filled",
      "The card is full, so there is no move left. Leave a box open.",
    ],
  ])("says what is wrong with %j", (typed, field, cause) => {
    expect(readPosition({ dice: "12346", rollsLeft: "2", ...typed })).toMatchObject({
      problems: [{ field, cause }],
    });
  });
});
