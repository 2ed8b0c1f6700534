import { expect, test } from "vitest";
import { ruleSetOf } from "../rules/rule-sets";
import { chanceWithJokers } from "./joker-chances";

test("four alike make a large straight one time in six, once a fifth would be a joker", () => {
  const chance = (card: object) =>
    chanceWithJokers(ruleSetOf("classic"), { card, dice: [6, 6, 6, 6, 1], rollsLeft: 1 }, "large-straight");
  expect(chance({ yahtzee: 50, sixes: 18 })).toBeCloseTo(1 / 6, 9);
  // With Sixes open, the joker would have to go there.
  expect(chance({ yahtzee: 50 })).toBeLessThan(0.05);
});
