import { expect, test } from "vitest";
import { ALL_ROLLS } from "@/harness/unit/arbitraries";
import { readDice, sum } from "./dice";
import { ruleSetOf } from "./rule-sets";

const miniDice = ruleSetOf("mini-dice");

const category = (id: string) => miniDice.categories.find((candidate) => candidate.id === id)!;

test.each([
  ["ones", 4651, 6480],
  ["twos", 4651, 12960],
  ["threes", 4651, 19440],
  ["fours", 4651, 25920],
  ["fives", 4651, 32400],
  ["sixes", 4651, 38880],
  ["three-of-a-kind", 1656, 28980],
  ["four-of-a-kind", 156, 2730],
  ["full-house", 300, 7500],
  ["small-straight", 1200, 36000],
  ["large-straight", 240, 9600],
  ["chance", 7776, 136080],
  ["yahtzee", 6, 300],
])("of all 7,776 rolls, %s pays for %i and %i points in all", (id, scoring, total) => {
  const points = ALL_ROLLS.map(category(id).points);
  expect([points.filter(Boolean).length, sum(points)]).toEqual([scoring, total]);
});

test.each([
  ["12334", "small-straight", 30],
  ["12346", "small-straight", 30],
  ["12345", "small-straight", 30],
  ["34466", "small-straight", 0],
  ["33345", "three-of-a-kind", 18],
  ["35555", "four-of-a-kind", 23],
  ["14444", "full-house", 0],
  ["33333", "full-house", 0],
  ["12346", "yahtzee", 0],
])("%s in %s is %i", (dice, id, points) => {
  expect(category(id).points(readDice(dice))).toBe(points);
});

test("the most a card can hold is 340", () => {
  expect(sum(miniDice.categories.map(({ points }) => Math.max(...ALL_ROLLS.map(points))))).toBe(340);
});
