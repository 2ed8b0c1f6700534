import { payoutsOf } from "./card";
import { CHANCE, fiveAlike, FOUR_OF_A_KIND, lower, UPPER } from "./categories";
import { type Dice, facesAlike, isFiveAlike, isFullHouse, longestRun, sum } from "./dice";
import {
  type Card,
  type Category,
  type HouseRulesId,
  type Joker,
  type RuleSet,
  type RuleSetId,
  type ScoreOption,
  type Switches,
  SWITCHES,
} from "./rule-set";

// The thirteen categories of Mini Dice, and the switches that make Classic, Kniffel and all house rules of them.

const CATEGORIES: readonly Category[] = [
  ...UPPER,
  lower("three-of-a-kind", "three-alike-all", "33345", (dice) =>
    facesAlike(dice, 3).length > 0 ? sum(dice) : 0,
  ),
  FOUR_OF_A_KIND,
  lower("full-house", "full-house-25", "22266", (dice) => (isFullHouse(dice) ? 25 : 0)),
  lower("small-straight", "run-of-four", "12346", (dice) => (longestRun(dice) >= 4 ? 30 : 0)),
  lower("large-straight", "run-of-five", "23456", (dice) => (longestRun(dice) === 5 ? 40 : 0)),
  CHANCE,
  fiveAlike("yahtzee"),
];

const WITH_FIVE_ALIKE_HOUSE = CATEGORIES.map((category) =>
  category.id === "full-house"
    ? lower(category.id, "full-house-or-five-25", "22266", (dice) =>
        isFullHouse(dice) || isFiveAlike(dice) ? 25 : 0,
      )
    : category,
);

/** What a joker pays where the dice themselves would not fit. */
const IN_FULL: Card = { "full-house": 25, "small-straight": 30, "large-straight": 40 };

/** Where a further five alike may go, among the open categories. Nothing where it scores as any roll does. */
type JokerRule = (
  open: readonly Category[],
  dice: Dice,
  holdsFifty: boolean,
) => Omit<Joker, "bonus"> | undefined;

function paying(categories: readonly Category[], pays: (category: Category) => number): ScoreOption[] {
  return categories.map((category) => ({ category: category.id, points: pays(category) }));
}

function inFull(categories: readonly Category[], dice: Dice): ScoreOption[] {
  return paying(categories, ({ id, points }) => IN_FULL[id] ?? points(dice));
}

const JOKERS: Readonly<Record<Switches["joker"], JokerRule>> = {
  none: () => undefined,
  forced(open, dice) {
    const own = open.filter(({ face }) => face === dice[0]);
    if (own.length > 0) return { options: inFull(own, dice), reason: "own-box" };
    const lower = open.filter(({ face }) => !face);
    return lower.length > 0
      ? { options: inFull(lower, dice), reason: "lower-box" }
      : { options: inFull(open, dice), reason: "upper-zero" };
  },
  free: (open, dice) =>
    open.some(({ face }) => face === dice[0])
      ? undefined
      : { options: inFull(open, dice), reason: "in-full" },
  any: (open, _, holdsFifty) =>
    holdsFifty
      ? { options: paying(open, (category) => Math.max(...payoutsOf(category))), reason: "pays-most" }
      : undefined,
};

export function withSwitches(id: RuleSetId, switches: Switches): RuleSet {
  const { upperBonus, extraBonus, fiveAlikeHouse } = switches;
  const categories = fiveAlikeHouse ? WITH_FIVE_ALIKE_HOUSE : CATEGORIES;

  function joker(card: Card, dice: Dice): Joker | undefined {
    if (card.yahtzee === undefined) return undefined;
    const open = categories.filter(({ id }) => card[id] === undefined);
    const holdsFifty = card.yahtzee > 0;
    const bonus = holdsFifty ? extraBonus : 0;
    const rule = JOKERS[switches.joker](open, dice, holdsFifty);
    if (rule) return { ...rule, bonus };
    return bonus > 0
      ? { options: paying(open, ({ points }) => points(dice)), reason: "as-rolled", bonus }
      : undefined;
  }

  return {
    id,
    switches,
    categories,
    fiveAlike: "yahtzee",
    ...(upperBonus > 0 && { upperBonus: { at: 63, points: upperBonus } }),
    ...((extraBonus > 0 || switches.joker !== "none") && { joker }),
  };
}

export function houseIdOf({ upperBonus, extraBonus, joker, fiveAlikeHouse }: Switches): HouseRulesId {
  return `house&upperBonus=${upperBonus}&extraBonus=${extraBonus}&joker=${joker}&fiveAlikeHouse=${fiveAlikeHouse}`;
}

export const ALL_SWITCHES: readonly Switches[] = SWITCHES.upperBonus.flatMap((upperBonus) =>
  SWITCHES.extraBonus.flatMap((extraBonus) =>
    SWITCHES.joker.flatMap((joker) =>
      SWITCHES.fiveAlikeHouse.map((fiveAlikeHouse) => ({ upperBonus, extraBonus, joker, fiveAlikeHouse })),
    ),
  ),
);
