import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { coaches } from "@/harness/unit/world";
import { readDice, sum } from "../rules/dice";
import { advise } from "./advice";
import { expectedRest } from "./coach";

test.each([
  ["mini-dice", "229.6385"],
  ["classic", "254.5877"],
  ["yatzy", "248.4400"],
] as const)("perfect play in %s averages %s", (rules, mean) => {
  expect(expectedRest(coaches(rules), {}).toFixed(4)).toBe(mean);
});

test("the tables take under 26 MB in all", () => {
  const sizes = readdirSync("dist/tables").map((name) => statSync(`dist/tables/${name}`).size);
  expect(sum(sizes)).toBeLessThan(26e6);
});

test("120 positions solved by an independent program come out the same", () => {
  const vectors = readFileSync("test/fixtures/positions.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(vectors).toHaveLength(120);
  for (const { rules, filled, dice, rollsLeft, legal, best, expectedRest } of vectors) {
    const advice = advise(coaches(rules), {
      card: filled,
      dice: readDice(String(dice).replaceAll(",", "")),
      rollsLeft,
    });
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
