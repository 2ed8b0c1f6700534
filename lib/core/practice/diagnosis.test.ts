import { expect, test } from "vitest";
import { ruleSetOf } from "../rules/rule-sets";
import { diagnose, habitCostsOf } from "./diagnosis";

const games = (...costs: number[]) => costs.map((cost) => ({ "early-chance": cost }));

test("a game's record adds up each habit's mistakes, and leaves out those of none", () => {
  const mistakes = [
    { habit: "early-chance", cost: 3 },
    { cost: 9 },
    { habit: "early-chance", cost: 2 },
  ] as const;
  expect(habitCostsOf(ruleSetOf("mini-dice"), mistakes)).toEqual({
    "stopping-early": 0,
    "early-chance": 5,
    "passing-up-straights": 0,
    "chasing-combinations": 0,
    "wasting-boxes": 0,
  });
});

test("someone with no games has no habits", () => {
  expect(diagnose([])).toEqual([]);
});

test("one bad game is no habit", () => {
  expect(diagnose(games(0, 30, 0))).toEqual([]);
});

test("what costs under half a point a game is no habit", () => {
  expect(diagnose(games(1, 0, 0, 0, 1))).toEqual([]);
});

test("habits come with their cost a game, the costliest first", () => {
  expect(
    diagnose([
      { "early-chance": 2, "wasting-boxes": 9 },
      { "early-chance": 4, "wasting-boxes": 1 },
    ]),
  ).toMatchObject([
    { habit: "wasting-boxes", costPerGame: 5 },
    { habit: "early-chance", costPerGame: 3 },
  ]);
});

test("games without a bonus do not make giving it up look cheaper", () => {
  const withoutBonus = habitCostsOf(ruleSetOf("mini-dice"), []);
  expect(diagnose([{ "giving-up-bonus": 8 }, { "giving-up-bonus": 6 }, withoutBonus])).toMatchObject([
    { costPerGame: 7 },
  ]);
});

test.each([
  ["unknown", [9, 9, 9, 9, 0, 0, 0, 0, 0]],
  ["better", [8, 6, 9, 7, 8, 2, 0, 1, 0, 3]],
  ["worse", [2, 0, 1, 0, 3, 8, 6, 9, 7, 8]],
  ["steady", [0, 14, 0, 9, 0, 0, 0, 6, 0, 0]],
])("the trend is %s for costs of %j", (trend, costs) => {
  expect(diagnose(games(...costs))).toMatchObject([{ trend }]);
});
