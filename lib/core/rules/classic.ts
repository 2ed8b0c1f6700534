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
  name: "Classic",
  summary:
    "The categories of Mini Dice, and 35 bonus points once Ones to Sixes total 63. Five alike when Yahtzee is already filled is a joker, and earns 100 extra if that box holds 50. A joker must go into its own number’s box if that is open; else into any open lower box, where Full House and the straights pay in full; else as 0 into an open upper box.",
  upperBonus: { at: 63, points: 35 },
  joker(card, dice) {
    if (card.yahtzee === undefined) return undefined;
    const open = miniDice.categories.filter(({ id }) => card[id] === undefined);
    const into = (categories: Category[], reason: string): Joker => ({
      options: categories.map(({ id, points }) => ({ category: id, points: WILD[id] ?? points(dice) })),
      bonus: card.yahtzee === 50 ? 100 : 0,
      reason,
    });

    const own = open.find(({ face }) => face === dice[0]);
    if (own) return into([own], `It must go into ${own.name}, because that box is open.`);
    const lower = open.filter(({ face }) => !face);
    if (lower.length > 0)
      return into(
        lower,
        "Its own number’s box is filled, so it must go into a lower box, where it pays in full.",
      );
    return into(open, "Its own number’s box and all lower boxes are filled, so it scores 0 in an upper box.");
  },
};
