import { type Dice, facesAlike, isFullHouse, sum } from "./dice";
import { CHANCE, fiveAlike, lower, UPPER } from "./categories";
import type { RuleSet } from "./rule-set";

function alike(count: number): (dice: Dice) => number {
  return (dice) => count * (facesAlike(dice, count)[0] ?? 0);
}

function exactly(faces: string, points: number): (dice: Dice) => number {
  return (dice) => (dice.toSorted().join("") === faces ? points : 0);
}

export const yatzy: RuleSet = {
  id: "yatzy",
  name: "Yatzy",
  summary: "The Scandinavian game. Fifteen categories, and 50 bonus points once Ones to Sixes total 63.",
  upperBonus: { at: 63, points: 50 },
  fiveAlike: "yatzy",
  categories: [
    ...UPPER,
    lower("one-pair", "One Pair", "66124", "The two dice of the highest pair.", alike(2)),
    lower("two-pairs", "Two Pairs", "55331", "The four dice of two pairs of different numbers.", (dice) =>
      facesAlike(dice, 2).length === 2 ? 2 * sum(facesAlike(dice, 2)) : 0,
    ),
    lower("three-of-a-kind", "Three of a Kind", "44426", "The three matching dice only.", alike(3)),
    lower("four-of-a-kind", "Four of a Kind", "55553", "The four matching dice only.", alike(4)),
    lower("small-straight", "Small Straight", "12345", "Exactly 1 to 5. 15 points.", exactly("12345", 15)),
    lower("large-straight", "Large Straight", "23456", "Exactly 2 to 6. 20 points.", exactly("23456", 20)),
    lower(
      "full-house",
      "Full House",
      "66644",
      "Three of one number and two of another. The sum of all five dice.",
      (dice) => (isFullHouse(dice) ? sum(dice) : 0),
    ),
    CHANCE,
    fiveAlike("yatzy", "Yatzy"),
  ],
};
