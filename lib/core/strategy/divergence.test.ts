import { expect, test } from "vitest";
import { readDice } from "../rules/dice";
import { firstDivergence } from "./divergence";

/** A turn is written "12234 0134:12534 chance": rolls, each after the positions held for it, then a box. */
const card = (...turns: string[]) => ({
  turns: turns.map((turn) => {
    const steps = turn.split(" ");
    const score = { category: steps.pop() };
    const rolls = steps.map((step) => ({
      dice: readDice(step.slice(-5)),
      held: [...step.slice(0, -6)].map(Number),
    }));
    return { score, rolls };
  }),
});

test("two cards diverge at their first different choice", () => {
  expect(
    firstDivergence(card("11111 ones", "22345 chance"), card("11111 ones", "22345 1234:62345 chance")),
  ).toEqual({
    round: 1,
    dice: [2, 2, 3, 4, 5],
    own: { category: "chance" },
    other: { keep: [2, 3, 4, 5] },
    isByPlace: false,
  });
  expect(firstDivergence(card("11111 ones"), card("11111 ones"))).toBeUndefined();
});

test("holding the other of two equal dice is a divergence only if other dice come of it", () => {
  const own = card("22345 1234:62345 chance");
  expect(firstDivergence(own, card("22345 0234:21345 chance"))).toMatchObject({ round: 0, isByPlace: true });
  expect(firstDivergence(own, card("22345 0234:26345 chance"))).toBeUndefined();
});
