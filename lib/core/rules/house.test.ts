import { expect, test } from "vitest";
import { choicesFor } from "./card";
import { readDice } from "./dice";
import { ALL_SWITCHES } from "./house";
import type { Card, RuleSet, Switches } from "./rule-set";
import { DEFAULT_SWITCHES, isNamed, ruleSetOf, rulesIdOf } from "./rule-sets";

const house = (switches: Partial<Switches>) => ruleSetOf(rulesIdOf({ ...DEFAULT_SWITCHES, ...switches }));

/** What the dice pay in the boxes that they may go into, and the bonus on top. */
function offers(rules: RuleSet, card: Card, dice: string) {
  const { options, joker } = choicesFor(rules, card, readDice(dice));
  return {
    ...Object.fromEntries(options.map(({ category, points }) => [category, points])),
    bonus: joker?.bonus ?? 0,
  };
}

test("of the 48 combinations, three are named rule sets and the others spell their switches out", () => {
  const ids = ALL_SWITCHES.map(rulesIdOf);
  expect([new Set(ids).size, ids.filter(isNamed)]).toEqual([48, ["mini-dice", "kniffel", "classic"]]);
  expect(house({ extraBonus: 50, fiveAlikeHouse: 1 }).id).toBe(
    "house&upperBonus=0&extraBonus=50&joker=none&fiveAlikeHouse=1",
  );
});

test("the extra bonus needs no joker, and is paid also with a zero", () => {
  expect(offers(house({ extraBonus: 100 }), { yahtzee: 50 }, "44444")).toMatchObject({
    ones: 0,
    fours: 20,
    "full-house": 0,
    bonus: 100,
  });
  expect(offers(house({ extraBonus: 100 }), { yahtzee: 0 }, "44444").bonus).toBe(0);
});

test("a free joker goes anywhere, and pays in full once its own box is filled", () => {
  const rules = house({ joker: "free" });
  expect(offers(rules, { yahtzee: 0 }, "44444")).toMatchObject({ ones: 0, fours: 20, "large-straight": 0 });
  expect(offers(rules, { yahtzee: 0, fours: 8 }, "44444")).toMatchObject({
    ones: 0,
    "full-house": 25,
    "large-straight": 40,
  });
});

test("Kniffel's joker pays the most that a box can hold, but only after a Yahtzee of 50", () => {
  const rules = ruleSetOf("kniffel");
  expect(offers(rules, { yahtzee: 50 }, "11111")).toMatchObject({
    sixes: 30,
    threes: 15,
    chance: 30,
    "small-straight": 30,
    bonus: 50,
  });
  expect(offers(rules, { yahtzee: 0 }, "11111")).toMatchObject({
    sixes: 0,
    chance: 5,
    "small-straight": 0,
    bonus: 0,
  });
});

test("five alike is a Full House by its switch, and always in Yacht", () => {
  expect(
    [house({}), house({ fiveAlikeHouse: 1 }), ruleSetOf("yacht")].map(
      (rules) => offers(rules, {}, "66666")["full-house"],
    ),
  ).toEqual([0, 25, 30]);
});

test("Yacht's straights pay 15 and 30", () => {
  expect(offers(ruleSetOf("yacht"), {}, "23456")).toMatchObject({
    "small-straight": 15,
    "large-straight": 30,
    chance: 20,
  });
});
