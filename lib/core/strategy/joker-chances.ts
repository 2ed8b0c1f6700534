import { choicesFor } from "../rules/card";
import type { Dice } from "../rules/dice";
import type { CategoryId, RuleSet } from "../rules/rule-set";
import type { Position } from "./advice";
import { keepsFrom, ROLLS } from "./keeps";
import { keepValues } from "./rolling";

/** The chance of scoring in a box this turn when playing for it alone, with any joker that the card allows. */
export function chanceWithJokers(
  rules: RuleSet,
  { card, dice, rollsLeft }: Position,
  id: CategoryId,
): number {
  const pays = (roll: Dice): number =>
    Number(
      choicesFor(rules, card, roll).options.some(({ category, points }) => category === id && points > 0),
    );
  const chances = keepValues(ROLLS.map(pays))[rollsLeft - 1];
  return Math.max(pays(dice), ...keepsFrom(dice).map((keep) => chances?.[keep] ?? 0));
}
