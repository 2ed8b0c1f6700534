import { miniDice } from "./mini-dice";
import type { Category, CategoryId, Joker, RuleSet } from "./rule-set";

/** What a joker pays where the dice themselves would not fit. */
const WILD: Partial<Record<CategoryId, number>> = {
  "full-house": 25,
  "small-straight": 30,
  "large-straight": 40,
};

export const classic: RuleSet = {
  ...miniDice,
  id: "classic",
  upperBonus: { at: 63, points: 35 },
  joker(card, dice) {
    if (card.yahtzee === undefined) return undefined;
    const open = miniDice.categories.filter(({ id }) => card[id] === undefined);
    const into = (categories: Category[], reason: Joker["reason"]): Joker => ({
      options: categories.map(({ id, points }) => ({ category: id, points: WILD[id] ?? points(dice) })),
      bonus: card.yahtzee === 50 ? 100 : 0,
      reason,
    });

    const own = open.find(({ face }) => face === dice[0]);
    if (own) return into([own], "own-box");
    const lower = open.filter(({ face }) => !face);
    if (lower.length > 0) return into(lower, "lower-box");
    return into(open, "upper-zero");
  },
};
