import { facesAlike, isFullHouse, longestRun, sum } from "./dice";
import { CHANCE, fiveAlike, lower, UPPER } from "./categories";
import type { RuleSet } from "./rule-set";

export const miniDice: RuleSet = {
  id: "mini-dice",
  name: "Mini Dice",
  summary: "Thirteen categories. No bonuses and no jokers.",
  fiveAlike: "yahtzee",
  categories: [
    ...UPPER,
    lower(
      "three-of-a-kind",
      "Three of a Kind",
      "33345",
      "At least three alike. The sum of all five dice.",
      (dice) => (facesAlike(dice, 3).length > 0 ? sum(dice) : 0),
    ),
    lower(
      "four-of-a-kind",
      "Four of a Kind",
      "55553",
      "At least four alike. The sum of all five dice.",
      (dice) => (facesAlike(dice, 4).length > 0 ? sum(dice) : 0),
    ),
    lower(
      "full-house",
      "Full House",
      "22266",
      "Three of one number and two of another. 25 points.",
      (dice) => (isFullHouse(dice) ? 25 : 0),
    ),
    lower("small-straight", "Small Straight", "12346", "Four in sequence. 30 points.", (dice) =>
      longestRun(dice) >= 4 ? 30 : 0,
    ),
    lower("large-straight", "Large Straight", "23456", "Five in sequence. 40 points.", (dice) =>
      longestRun(dice) === 5 ? 40 : 0,
    ),
    CHANCE,
    fiveAlike("yahtzee", "Yahtzee"),
  ],
};
