import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { coaches, workers } from "@/harness/unit/world";
import { lower } from "../rules/categories";
import { readDice, sum } from "../rules/dice";
import type { RuleSetId } from "../rules/rule-set";
import { isNamed, ruleSetOf } from "../rules/rule-sets";
import { advise } from "./advice";
import { expectedRest } from "./coach";
import { Model } from "./model";

const solutionOf = (rules: RuleSetId) => (isNamed(rules) ? coaches(rules) : workers.solutionOf(rules));

test.each([
  ["mini-dice", "229.6385"],
  ["classic", "254.5877"],
  ["yatzy", "248.4400"],
  ["kniffel", "250.7651"],
  ["yacht", "191.7744"],
  ["house&upperBonus=35&extraBonus=100&joker=free&fiveAlikeHouse=0", "254.5896"],
] as const)("perfect play in %s averages %s", async (rules, mean) => {
  expect(expectedRest(await solutionOf(rules), {}).toFixed(4)).toBe(mean);
});

test("the tables take under 37 MB in all", () => {
  const sizes = readdirSync("dist/tables").map((name) => statSync(`dist/tables/${name}`).size);
  expect(sum(sizes)).toBeLessThan(37e6);
});

test.each([
  [120, "positions"],
  [100, "house-positions"],
])("%i %s solved by an independent program come out the same", async (count, file) => {
  const vectors = readFileSync(`test/fixtures/${file}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(vectors).toHaveLength(count);
  for (const { rules, filled, dice, rollsLeft, legal, best, expectedRest } of vectors) {
    const advice = advise(await solutionOf(rules), {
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

test("the solver refuses a box that pays more than it has room for", () => {
  const categories = [lower("chance", "anything", "11111", () => 51)];
  expect(() => new Model({ ...ruleSetOf("mini-dice"), categories })).toThrow("room for 50 points");
});
