import { type Dice, type Face, FACES, isDice, isFiveAlike, POSITIONS, sum } from "./dice";
import type { Card, Category, Joker, RuleSet, ScoreOption } from "./rule-set";

export interface Choices {
  readonly options: readonly ScoreOption[];
  readonly joker?: Joker;
}

export function openCategories(rules: RuleSet, card: Card): Category[] {
  return rules.categories.filter(({ id }) => card[id] === undefined);
}

/** Where these dice may go, in card order, and what each place pays. */
export function choicesFor(rules: RuleSet, card: Card, dice: Dice): Choices {
  const joker = isFiveAlike(dice) ? rules.joker?.(card, dice) : undefined;
  if (joker) return { options: joker.options, joker };
  return {
    options: openCategories(rules, card).map(({ id, points }) => ({ category: id, points: points(dice) })),
  };
}

/** The option that pays most; among equals, the first on the card. */
export function bestPaying(options: readonly ScoreOption[]): ScoreOption {
  return options.reduce((best, option) => (option.points > best.points ? option : best));
}

export function upperTotal(rules: RuleSet, card: Card): number {
  return sum(rules.categories.map(({ id, face }) => (face ? (card[id] ?? 0) : 0)));
}

export function upperBonus(rules: RuleSet, card: Card): number {
  return rules.upperBonus && upperTotal(rules, card) >= rules.upperBonus.at ? rules.upperBonus.points : 0;
}

export function cardTotal(rules: RuleSet, card: Card): number {
  return sum(Object.values(card)) + upperBonus(rules, card);
}

const DISTINCT_ROLLS = distinctRolls();
const payoutsByCategory = new Map<Category, readonly number[]>();

/** Whether these points come from no dice but five alike, as 25 in Fives does. */
export function needsFiveAlike(category: Category, points: number): boolean {
  return DISTINCT_ROLLS.every((dice) => isFiveAlike(dice) || category.points(dice) !== points);
}

/** All the points that a box can hold, lowest first. A joker pays nothing that some dice would not. */
export function payoutsOf(category: Category): readonly number[] {
  const payouts =
    payoutsByCategory.get(category) ??
    [...new Set(DISTINCT_ROLLS.map(category.points))].sort((a, b) => a - b);
  payoutsByCategory.set(category, payouts);
  return payouts;
}

function distinctRolls(): Dice[] {
  const longer = (rolls: Face[][]): Face[][] =>
    rolls.flatMap((roll) =>
      FACES.filter((face) => face >= (roll.at(-1) ?? 1)).map((face) => [...roll, face]),
    );
  return POSITIONS.reduce<Face[][]>(longer, [[]]).flatMap((roll) => (isDice(roll) ? [roll] : []));
}

/** What each joker earns once five alike has been scored. Nothing under rules that have none. */
export function bonusPerJoker({ joker, fiveAlike, categories }: RuleSet): number {
  const dice = [1, 1, 1, 1, 1] as const;
  const points = categories.find(({ id }) => id === fiveAlike)?.points(dice);
  return joker?.({ [fiveAlike]: points }, dice)?.bonus ?? 0;
}
