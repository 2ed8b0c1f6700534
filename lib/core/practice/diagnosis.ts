import { sum } from "../rules/dice";
import type { RuleSet } from "../rules/rule-set";
import { mean, trendOf } from "../strategy/trend";
import { type Habit, HABITS } from "./habits";
import type { Mistake } from "./mistakes";

/** What each habit cost in one game. One that the game's rules leave no room for is absent, which is not 0. It is stored. */
export type HabitCosts = Readonly<Partial<Record<Habit, number>>>;

export function habitCostsOf(
  rules: RuleSet,
  mistakes: readonly Pick<Mistake, "habit" | "cost">[],
): HabitCosts {
  return Object.fromEntries(
    HABITS.filter((habit) => habit !== "giving-up-bonus" || rules.upperBonus).map((habit) => [
      habit,
      sum(mistakes.filter((mistake) => mistake.habit === habit).map(({ cost }) => cost)),
    ]),
  );
}

export interface Finding {
  readonly habit: Habit;
  readonly costPerGame: number;
  readonly trend: "better" | "worse" | "steady" | "unknown";
}

/** One bad game is no habit, and neither is what costs too little to notice. */
const HABIT = { games: 2, costPerGame: 0.5 };

/** A habit costs nothing in one game and much in the next, and six are judged at once, so a change must be plain. */
const TREND = { games: 10, errors: 2.5 };

/** The habits that show in these games, the costliest first. The oldest game comes first. */
export function diagnose(games: readonly HabitCosts[]): Finding[] {
  return HABITS.flatMap((habit) => {
    const costs = games.flatMap((game) => game[habit] ?? []);
    const costPerGame = mean(costs);
    const isHabit =
      costs.filter((cost) => cost > 0).length >= HABIT.games && costPerGame >= HABIT.costPerGame;
    return isHabit ? { habit, costPerGame, trend: trendIn(costs) } : [];
  }).sort((a, b) => b.costPerGame - a.costPerGame);
}

function trendIn(costs: readonly number[]): Finding["trend"] {
  const trend = costs.length >= TREND.games ? trendOf(costs, TREND.errors)?.is : undefined;
  return trend === "slipping" ? "worse" : (trend ?? "unknown");
}
