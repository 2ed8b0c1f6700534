import type { Card, CategoryId } from "../rules/rule-set";
import type { Situation } from "../strategy/advice";
import { type Choice, isSameChoice, type Option, planFrom, type Solution } from "../strategy/coach";

// What a box is worth and what the upper bonus is worth, kept apart so that neither is counted in the other.

/** With the bonus already won, the solver plays as if there were none. */
function stateWithoutBonus({ model }: Solution, card: Card): number {
  return (model.boxesOf(model.stateOf(card)) + 1) * model.width - 1;
}

/**
 * How many more points the later turns score on average with one box left open than with another, bonus aside. One box
 * alone has no such figure: with the turn that fills it, even Ones would be worth ten.
 */
export function worthLater(coach: Solution, card: Card, box: CategoryId, than: CategoryId): number {
  const restAfter = (filled: CategoryId): number =>
    coach.table[stateWithoutBonus(coach, { ...card, [filled]: 0 })] ?? 0;
  return restAfter(than) - restAfter(box);
}

export function worthOf(options: readonly Option[], choice: Choice): number {
  const option = options.find((legal) => isSameChoice(legal.choice, choice));
  if (!option) throw new Error("Only a legal move has a worth");
  return option.expectedRest;
}

/** A move beside the best one, and the points that it gives up on average. */
export interface Comparison {
  readonly played: Choice;
  readonly best: Choice;
  readonly cost: number;
}

/**
 * What a move loses in prospects of the upper bonus, if that is most of its cost. It exceeds the cost where the move
 * would be the better one without a bonus.
 */
export function bonusLost(
  coach: Solution,
  { card, dice, rollsLeft }: Situation,
  { played, best, cost }: Comparison,
): number | undefined {
  const options = planFrom(coach, stateWithoutBonus(coach, card)).options(dice, rollsLeft);
  const lost = cost - (worthOf(options, best) - worthOf(options, played));
  return lost > cost / 2 ? lost : undefined;
}
