import { CHANCE, fiveAlike, FOUR_OF_A_KIND, lower, UPPER } from "./categories";
import { isFiveAlike, isFullHouse, longestRun, sum } from "./dice";
import type { RuleSet } from "./rule-set";

export const yacht: RuleSet = {
  id: "yacht",
  upperBonus: { at: 63, points: 35 },
  fiveAlike: "yacht",
  categories: [
    ...UPPER,
    CHANCE,
    FOUR_OF_A_KIND,
    lower("full-house", "full-house-or-five-all", "66644", (dice) =>
      isFullHouse(dice) || isFiveAlike(dice) ? sum(dice) : 0,
    ),
    lower("small-straight", "run-of-four-15", "12346", (dice) => (longestRun(dice) >= 4 ? 15 : 0)),
    lower("large-straight", "run-of-five-30", "23456", (dice) => (longestRun(dice) === 5 ? 30 : 0)),
    fiveAlike("yacht"),
  ],
};
