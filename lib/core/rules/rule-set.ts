import type { Dice, Face } from "./dice";

/** What house rules can set, and to what. The first value of each is the default. */
export const SWITCHES = {
  upperBonus: [0, 35],
  extraBonus: [0, 50, 100],
  joker: ["none", "forced", "free", "any"],
  fiveAlikeHouse: [0, 1],
} as const;

export type Switches = { readonly [Name in keyof typeof SWITCHES]: (typeof SWITCHES)[Name][number] };

export const SWITCH_NAMES = Object.keys(SWITCHES) as (keyof Switches)[];

export type NamedRulesId = "mini-dice" | "classic" | "yatzy" | "kniffel" | "yacht";

/** House rules have no name. Their id is the query that asks for them, so a record says all that there is to know. */
export type HouseRulesId = `house&${string}`;

export type RuleSetId = NamedRulesId | HouseRulesId;

export type CategoryId =
  | "ones"
  | "twos"
  | "threes"
  | "fours"
  | "fives"
  | "sixes"
  | "three-of-a-kind"
  | "four-of-a-kind"
  | "full-house"
  | "small-straight"
  | "large-straight"
  | "chance"
  | "yahtzee"
  | "one-pair"
  | "two-pairs"
  | "yatzy"
  | "yacht";

/** What a category needs and pays. Rule sets differ in this under one id, and each has its own explanation. */
export type Scoring =
  | "upper"
  | "three-alike-all"
  | "four-alike-all"
  | "full-house-25"
  | "run-of-four"
  | "run-of-five"
  | "pair"
  | "two-pairs"
  | "three-alike"
  | "four-alike"
  | "one-to-five"
  | "two-to-six"
  | "full-house-all"
  | "full-house-or-five-25"
  | "full-house-or-five-all"
  | "run-of-four-15"
  | "run-of-five-30"
  | "anything"
  | "five-alike";

export interface Category {
  readonly id: CategoryId;
  /** The number that an upper category counts. Lower categories have none. */
  readonly face?: Face;
  readonly scoring: Scoring;
  readonly example: Dice;
  readonly points: (dice: Dice) => number;
}

/** The points in each filled category. An open one is absent, which is not the same as 0. */
export type Card = Readonly<Partial<Record<CategoryId, number>>>;

export interface ScoreOption {
  readonly category: CategoryId;
  readonly points: number;
}

/** What five alike may do where a rule set overrides the usual choice. */
export interface Joker {
  readonly options: readonly ScoreOption[];
  /** Earned on top, whichever option is taken. */
  readonly bonus: number;
  /** Which part of the rule gave these options. */
  readonly reason: "own-box" | "lower-box" | "upper-zero" | "as-rolled" | "in-full" | "pays-most";
}

/** A rule set's behaviour never changes once games are stored under its id. */
export interface RuleSet {
  readonly id: RuleSetId;
  readonly categories: readonly Category[];
  readonly fiveAlike: CategoryId;
  /** What it is made of, if it has the thirteen categories of Mini Dice. */
  readonly switches?: Switches;
  readonly upperBonus?: { readonly at: number; readonly points: number };
  /** Asked only about five alike, and may look only at which categories are filled and at the five-alike box. */
  readonly joker?: (card: Card, dice: Dice) => Joker | undefined;
}
