import type { Result } from "../game/result";
import { POSITIONS } from "../rules/dice";
import type { CategoryId, RuleSet } from "../rules/rule-set";
import { type SeatState, totalOf } from "../rules/state";
import type { CardReview, Decision } from "./review";

export const HISTOGRAM_STEP = 20;

export const MISTAKE_KINDS = ["holding", "stopping-early", "rolling-on", "category", "missing"] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** Raise it with any change to a summary's shape or meaning. The next start then rebuilds the statistics. */
export const SUMMARY_VERSION = 1;

/** A player's games in one rule set, folded into a size that does not grow with their number. It is stored. */
export interface Summary {
  readonly results: Readonly<Record<Result, number>>;
  readonly streak: number;
  readonly longestStreak: number;
  readonly yahtzees: number;
  /** How often each face came up among the dice really rolled, from 1 to 6. */
  readonly faces: readonly number[];
  /** The rest is about cards that were played to their end. */
  readonly cards: number;
  readonly points: number;
  readonly best: number;
  readonly luck: number;
  /** Cards by their total, rounded down to a step. */
  readonly histogram: Readonly<Record<number, number>>;
  readonly categoryPoints: Readonly<Partial<Record<CategoryId, number>>>;
  readonly categoryZeros: Readonly<Partial<Record<CategoryId, number>>>;
  readonly costs: Readonly<Partial<Record<MistakeKind, number>>>;
}

export const EMPTY_SUMMARY: Summary = {
  results: { won: 0, tied: 0, lost: 0, solo: 0 },
  streak: 0,
  longestStreak: 0,
  yahtzees: 0,
  faces: [0, 0, 0, 0, 0, 0],
  cards: 0,
  points: 0,
  best: 0,
  luck: 0,
  histogram: {},
  categoryPoints: {},
  categoryZeros: {},
  costs: {},
};

function kindOf({ chosen, best }: Decision): MistakeKind {
  if ("keep" in chosen) return "keep" in best ? "holding" : "rolling-on";
  return "keep" in best ? "stopping-early" : "category";
}

function addCounts<Key extends string | number, Counts extends Partial<Record<Key, number>>>(
  counts: Counts,
  amounts: readonly (readonly [Key, number])[],
): Counts {
  return amounts.reduce((sums, [key, amount]) => ({ ...sums, [key]: (sums[key] ?? 0) + amount }), counts);
}

export interface PlayedCard {
  readonly rules: RuleSet;
  readonly seat: SeatState;
  /** All the faces that the seat rolled, also in a turn that it never finished. */
  readonly rolls: SeatState["rolls"];
  readonly result: Result;
  /** Only for a card that was played to its end under named rules. */
  readonly review?: CardReview;
}

type Streaks = Pick<Summary, "streak" | "longestStreak">;

export function streaksAfter(before: Streaks, result: Result): Streaks {
  const streak = { won: before.streak + 1, tied: before.streak + 1, lost: 0, solo: before.streak }[result];
  return { streak, longestStreak: Math.max(before.longestStreak, streak) };
}

export function withGame(summary: Summary, { rules, seat, rolls, result, review }: PlayedCard): Summary {
  const rolled = rolls.flatMap(({ dice, held }) =>
    POSITIONS.filter((position) => !held.includes(position)).map((position) => dice[position]),
  );
  const yahtzees = seat.turns.filter(
    ({ score, bonus }) => bonus > 0 || (score.category === rules.fiveAlike && score.points > 0),
  );
  const counted: Summary = {
    ...summary,
    results: addCounts(summary.results, [[result, 1]]),
    ...streaksAfter(summary, result),
    yahtzees: summary.yahtzees + yahtzees.length,
    faces: summary.faces.map((count, index) => count + rolled.filter((face) => face === index + 1).length),
  };
  if (!review) return counted;

  const total = totalOf(rules, seat);
  const scores = seat.turns.map(({ score }) => score);
  return {
    ...counted,
    cards: summary.cards + 1,
    points: summary.points + total,
    best: Math.max(summary.best, total),
    luck: summary.luck + review.luck,
    histogram: addCounts(summary.histogram, [[total - (total % HISTOGRAM_STEP), 1]]),
    categoryPoints: addCounts(
      summary.categoryPoints,
      scores.map(({ category, points }) => [category, points]),
    ),
    categoryZeros: addCounts(
      summary.categoryZeros,
      scores.map(({ category, points }) => [category, points === 0 ? 1 : 0]),
    ),
    costs: addCounts(summary.costs, [
      ["missing", review.missed],
      ...review.decisions.map((decision) => [kindOf(decision), decision.cost] as const),
    ]),
  };
}

/** Fair dice keep all six faces within this range 19 times out of 20. */
export function fairRange(diceRolled: number): { least: number; most: number } {
  // The normal quantile for a two-sided 5%, shared among six faces.
  const spread = 2.64 * Math.sqrt((diceRolled * 5) / 36);
  return {
    least: Math.max(0, Math.floor(diceRolled / 6 - spread)),
    most: Math.ceil(diceRolled / 6 + spread),
  };
}
