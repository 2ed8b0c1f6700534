import { expect, test } from "vitest";
import { coaches } from "@/harness/unit/world";
import { readDice } from "../rules/dice";
import { ruleSetOf } from "../rules/rule-sets";
import { advise, adviseAgainst } from "./advice";
import { reasonFor, simpleOdds } from "./reason";

function reasonAt(dice: string, rollsLeft: number, card = {}, rivals = [], rules = "classic") {
  const [coach, situation] = [coaches(rules), { card, dice: readDice(dice), rollsLeft }];
  return reasonFor(
    coach,
    situation,
    rivals?.length ? adviseAgainst(coach, situation, rivals, situation) : advise(coach, situation),
  );
}

/** A card of zeros, with only these boxes open. */
const allBut = (...open: string[]) =>
  Object.fromEntries(
    ruleSetOf("classic")
      .categories.filter(({ id }) => !open.includes(id))
      .map(({ id }) => [id, 0]),
  );

test.each([
  ["23452", 2, {}, "combination", "large-straight", 5 / 9],
  ["23455", 1, {}, "combination", "large-straight", 1 / 3],
  ["66661", 2, {}, "combination", "yahtzee", 11 / 36],
  ["22551", 1, allBut("full-house"), "combination", "full-house", 1 / 3],
  ["55512", 1, allBut("fives", "ones"), "more", "fives", 11 / 36],
])(
  "holding from %s with %i left is for what the turn is likeliest to gain",
  (dice, left, card, kind, category, chance) => {
    expect(reasonAt(dice, left, card)).toEqual({ kind, category, chance: expect.closeTo(chance, 9) });
  },
);

test.each([
  ["65123", 2, allBut("chance"), { kind: "higher", category: "chance" }],
  ["12345", 2, allBut("sixes"), { kind: "fresh-start" }],
  ["23456", 2, {}, { kind: "enough" }],
  ["22333", 0, {}, { kind: "pays-most" }],
  ["22346", 0, allBut("ones", "yahtzee"), { kind: "least-missed" }],
  ["44412", 0, {}, { kind: "bonus" }],
  ["11246", 0, {}, { kind: "saves", category: "chance" }],
])("the reason for %s with %i left", (dice, left, card, reason) => {
  expect(reasonAt(dice, left, card)).toEqual(reason);
});

test("a hold for a joker is going for five alike, and not for the box that the joker would fill", () => {
  expect(reasonAt("52252", 1, { ...allBut("large-straight"), yahtzee: 50 })).toMatchObject({
    category: "yahtzee",
  });
});

test("Chance is not called the aim of a hold that has a better one", () => {
  expect(reasonAt("52146", 1, allBut("chance", "large-straight"))).toMatchObject({
    category: "large-straight",
  });
});

test("a combination that the dice have already is kept or bettered, and never gone for", () => {
  const inYatzy = (dice, card) => reasonAt(dice, 1, card, [], "yatzy");
  expect(
    inYatzy("26363", { "full-house": 0, "three-of-a-kind": 0, "four-of-a-kind": 0, "one-pair": 0, sixes: 0 }),
  ).toEqual({
    kind: "safe",
    category: "two-pairs",
  });
  expect(inYatzy("14316", {})).not.toMatchObject({ kind: "combination", category: "one-pair" });
});

test("a move that gives up points for the only chance of winning says so", () => {
  const rival = { card: { ...allBut(), yahtzee: 50, ones: 0 }, bonus: 0 };
  expect(reasonAt("11166", 2, { ...allBut("sixes"), chance: 21 }, [rival]).kind).not.toBe("for-the-win");
  expect(reasonAt("66655", 2, { ...allBut("chance"), fives: 20 }, [rival])).toEqual({ kind: "for-the-win" });
});

test.each([
  [2 / 3, 2, 3],
  [5 / 9, 5, 9],
  [11 / 36, 3, 10],
  [1 / 36, 1, 36],
  [0.95, 19, 20],
  [0.51, 1, 2],
])("a chance of %f is %i in %i", (chance, times, outOf) => {
  expect(simpleOdds(chance)).toEqual({ times, outOf });
});
