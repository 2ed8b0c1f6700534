import { CHANCE, fiveAlike, lower, UPPER } from "./categories";
import { facesAlike, isFullHouse, longestRun, sum } from "./dice";
import type { RuleSet } from "./rule-set";

export const miniDice: RuleSet = {
  id: "mini-dice",
  fiveAlike: "yahtzee",
  categories: [
    ...UPPER,
    lower("three-of-a-kind", "three-alike-all", "33345", (dice) =>
      facesAlike(dice, 3).length > 0 ? sum(dice) : 0,
    ),
    lower("four-of-a-kind", "four-alike-all", "55553", (dice) =>
      facesAlike(dice, 4).length > 0 ? sum(dice) : 0,
    ),
    lower("full-house", "full-house-25", "22266", (dice) => (isFullHouse(dice) ? 25 : 0)),
    lower("small-straight", "run-of-four", "12346", (dice) => (longestRun(dice) >= 4 ? 30 : 0)),
    lower("large-straight", "run-of-five", "23456", (dice) => (longestRun(dice) === 5 ? 40 : 0)),
    CHANCE,
    fiveAlike("yahtzee"),
  ],
};
