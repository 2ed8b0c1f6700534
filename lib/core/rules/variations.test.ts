import { describe, expect, test } from "vitest";
import { cardTotal, choicesFor } from "./card";
import { readDice } from "./dice";
import type { Card } from "./rule-set";
import { ruleSetOf } from "./rule-sets";
import { yatzy } from "./yatzy";

const classic = ruleSetOf("classic");

describe("a classic joker", () => {
  const offers = (card: Card) => {
    const { options, joker } = choicesFor(classic, card, readDice("44444"));
    return {
      ...Object.fromEntries(options.map(({ category, points }) => [category, points])),
      bonus: joker?.bonus,
    };
  };
  const lower = {
    "three-of-a-kind": 20,
    "four-of-a-kind": 20,
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    chance: 20,
  };

  test("is none while Yahtzee is open", () =>
    expect(offers({})).toMatchObject({ yahtzee: 50, "full-house": 0, bonus: undefined }));
  test("must go into its own number's box", () =>
    expect(offers({ yahtzee: 50 })).toEqual({ fours: 20, bonus: 100 }));
  test("else pays in full in a lower box, with no bonus after a zero", () =>
    expect(offers({ yahtzee: 0, fours: 12 })).toEqual({ ...lower, bonus: 0 }));
  test("else is 0 in an upper box", () =>
    expect(offers({ ...lower, yahtzee: 50, fours: 12 })).toEqual({
      ones: 0,
      twos: 0,
      threes: 0,
      fives: 0,
      sixes: 0,
      bonus: 100,
    }));
});

test("the upper bonus comes at 63", () => {
  const card = { fours: 16, fives: 20, sixes: 24, twos: 2 };
  expect([
    cardTotal(classic, card),
    cardTotal(classic, { ...card, ones: 1 }),
    cardTotal(yatzy, { ...card, ones: 1 }),
  ]).toEqual([62, 98, 113]);
});

test.each([
  ["33556", "one-pair", 10],
  ["33556", "two-pairs", 16],
  ["33355", "two-pairs", 16],
  ["33335", "two-pairs", 0],
  ["66661", "three-of-a-kind", 18],
  ["66666", "four-of-a-kind", 24],
  ["54321", "small-straight", 15],
  ["12346", "small-straight", 0],
  ["23456", "small-straight", 0],
  ["65432", "large-straight", 20],
  ["22666", "full-house", 22],
  ["66666", "full-house", 0],
])("in yatzy, %s in %s is %i", (dice, id, points) => {
  expect(yatzy.categories.find((category) => category.id === id)!.points(readDice(dice))).toBe(points);
});
