import { expect, test } from "vitest";
import { allBut, judged, situation } from "@/harness/unit/answers";
import { coaches } from "@/harness/unit/world";
import { judge } from "./judge";

const near = (value: number) => expect.closeTo(value, 4);

test("the best move is right and costs nothing", () => {
  expect(judged(situation("23456", 2), "large-straight")).toMatchObject({ isRight: true, cost: 0 });
});

// With only Chance open, a die is worth 3.5 with one roll to come, and 4.25 with two.
test("a move that gives up a quarter of a point is right", () => {
  expect(judged(situation("66641", 2, allBut("chance")), "4666")).toMatchObject({
    isRight: true,
    cost: near(0.25),
    best: { keep: [6, 6, 6] },
  });
});

test("a move that gives up half a point is wrong", () => {
  expect(judged(situation("66641", 1, allBut("chance")), "666")).toMatchObject({
    isRight: false,
    cost: near(0.5),
    best: { keep: [4, 6, 6, 6] },
  });
});

test.each([
  ["category-filled", situation("12346", 1, { chance: 20 }), { category: "chance" }],
  ["unknown-category", situation("12346", 1), { category: "one-pair" }],
  ["joker-elsewhere", situation("44444", 1, { yahtzee: 50 }), { category: "chance" }],
  ["no-rolls-left", situation("12346", 0), { held: [0] }],
  ["all-held", situation("12346", 2), { held: [0, 1, 2, 3, 4] }],
  ["bad-hold", situation("12346", 2), { held: [5] }],
])("an illegal answer is refused with %s", (refused, at, answer) => {
  expect(judge(coaches("classic"), at, answer)).toEqual({ refused });
});

test("a move that passes up a sure bonus loses what the last turn will not win back", () => {
  const card = { ...allBut("ones", "three-of-a-kind"), fours: 16, fives: 20, sixes: 24 };
  // Three more Ones win it. The last turn gets them 35.48% of the time: at least 3 of 5 dice, each at 91 in 216.
  const { bonusLost } = judged(situation("11166", 0, card), "three-of-a-kind", "classic");
  expect(bonusLost).toBeCloseTo(35 * (1 - 0.3548), 1);
});

test("the bonus is not blamed under rules that have none", () => {
  expect(judged(situation("55553", 0), "chance").bonusLost).toBeUndefined();
});

test("the bonus is not blamed for a move that is as bad without it", () => {
  expect(judged(situation("23456", 0), "chance", "classic").bonusLost).toBeUndefined();
});
