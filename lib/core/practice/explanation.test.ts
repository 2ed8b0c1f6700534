import { expect, test } from "vitest";
import { allBut, judged, situation } from "@/harness/unit/answers";

const near = (value: number) => expect.closeTo(value, 3);

test.each([
  ["2345", "23455", 2, {}, "large-straight", 5 / 9],
  ["1234", "12346", 1, {}, "large-straight", 1 / 6],
  ["6666", "66661", 2, {}, "yahtzee", 11 / 36],
  ["2255", "22551", 1, allBut("full-house", "ones"), "full-house", 1 / 3],
])(
  "holding %s of %s with %i left has the chance of its combination",
  (keep, dice, left, card, category, chance) => {
    expect(judged(situation(dice, left, card), keep).whyPlayed).toMatchObject({
      kind: "combination",
      category,
      chance: near(chance),
    });
  },
);

test("a hold for an upper box says how many dice it hopes for", () => {
  expect(judged(situation("23455", 1), "55").whyPlayed).toEqual({
    kind: "more",
    category: "fives",
    count: 3,
    chance: near(91 / 216),
  });
});

test("the best move is explained beside the one played", () => {
  expect(judged(situation("23455", 1), "55").whyBest).toEqual({
    kind: "combination",
    category: "large-straight",
    chance: near(1 / 3),
    keeps: "small-straight",
  });
});

test("four different numbers are not said to be held for an upper box", () => {
  expect(judged(situation("12455", 1), "1245").whyPlayed).toMatchObject({ category: "large-straight" });
});

test("a pair is not said to be held for a straight", () => {
  expect(judged(situation("23445", 2, allBut("large-straight")), "44").whyPlayed).toBeUndefined();
});

test("a hold that only hopes for higher dice is given no reason", () => {
  expect(judged(situation("65123", 2, allBut("chance")), "56").whyPlayed).toBeUndefined();
});

test("a hold that has its combination already is safe", () => {
  expect(judged(situation("12346", 1, allBut("small-straight")), "1234").whyPlayed).toEqual({
    kind: "safe",
    category: "small-straight",
  });
});

test("holding nothing is a fresh start", () => {
  expect(judged(situation("12346", 1), "").whyPlayed).toEqual({ kind: "fresh-start" });
});

// A last turn averages 70/3 in Chance, and 5 × 91/216 in Ones.
const LAST_TWO = situation("11246", 0, allBut("ones", "chance"));

test("a score says how much more the box that it saves is worth later", () => {
  expect(judged(LAST_TWO, "ones").whyPlayed).toEqual({
    kind: "score",
    category: "ones",
    points: 2,
    saves: { category: "chance", points: near(70 / 3 - 455 / 216) },
  });
});

test("a score in the dearer box saves nothing", () => {
  expect(judged(LAST_TWO, "chance").whyPlayed).toEqual({
    kind: "score",
    category: "chance",
    points: 14,
    gains: { points: 12 },
  });
});

test("a joker is explained with the points that it pays", () => {
  const at = situation("44444", 0, { yahtzee: 50, fours: 12 });
  expect(judged(at, "large-straight", "classic").whyPlayed).toMatchObject({ points: 40 });
});

test("a hold keeps nothing safe in a box that is filled", () => {
  expect(judged(situation("23455", 1, { "small-straight": 30 }), "2345").whyPlayed).not.toHaveProperty(
    "keeps",
  );
});

test("a score that pays more now says how much, against what its box would be worth later", () => {
  expect(judged(situation("55553", 0, allBut("four-of-a-kind", "ones")), "ones").whyBest).toMatchObject({
    gains: { points: 23, outweighs: { category: "ones" } },
  });
});
