import { choicesFor } from "../rules/card";
import type { Dice } from "../rules/dice";
import type { CategoryId, RuleSet } from "../rules/rule-set";
import type { Situation } from "./advice";
import { holdsFrom, ROLLS } from "./holds";
import { holdValues } from "./rolling";

/** The chance of scoring in a box this turn when playing for it alone, with any joker that the card allows. */
export function chanceWithJokers(
  rules: RuleSet,
  { card, dice, rollsLeft }: Situation,
  id: CategoryId,
): number {
  const pays = (roll: Dice): number =>
    Number(
      choicesFor(rules, card, roll).options.some(({ category, points }) => category === id && points > 0),
    );
  const chances = holdValues(ROLLS.map(pays))[rollsLeft - 1];
  return Math.max(pays(dice), ...holdsFrom(dice).map((hold) => chances?.[hold] ?? 0));
}
