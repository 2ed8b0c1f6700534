import { CHANCE, fiveAlike, lower, UPPER } from "./categories";
import { type Dice, facesAlike, isFullHouse, sum } from "./dice";
import type { RuleSet } from "./rule-set";

function alike(count: number): (dice: Dice) => number {
  return (dice) => count * (facesAlike(dice, count)[0] ?? 0);
}

function exactly(faces: string, points: number): (dice: Dice) => number {
  return (dice) => (dice.toSorted().join("") === faces ? points : 0);
}

export const yatzy: RuleSet = {
  id: "yatzy",
  upperBonus: { at: 63, points: 50 },
  fiveAlike: "yatzy",
  categories: [
    ...UPPER,
    lower("one-pair", "pair", "66124", alike(2)),
    lower("two-pairs", "two-pairs", "55331", (dice) =>
      facesAlike(dice, 2).length === 2 ? 2 * sum(facesAlike(dice, 2)) : 0,
    ),
    lower("three-of-a-kind", "three-alike", "44426", alike(3)),
    lower("four-of-a-kind", "four-alike", "55553", alike(4)),
    lower("small-straight", "one-to-five", "12345", exactly("12345", 15)),
    lower("large-straight", "two-to-six", "23456", exactly("23456", 20)),
    lower("full-house", "full-house-all", "66644", (dice) => (isFullHouse(dice) ? sum(dice) : 0)),
    CHANCE,
    fiveAlike("yatzy"),
  ],
};
