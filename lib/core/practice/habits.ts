import type { CategoryId } from "../rules/rule-set";
import type { Situation } from "../strategy/advice";
import type { Choice, Solution } from "../strategy/coach";
import { explainHold, pointsIn, STRAIGHTS } from "./explanation";
import { bonusLost, type Comparison, worthLater } from "./worth";

/** A mistake belongs to the first of these that fits it, so the plainest to see come first. They are stored. */
export const HABITS = [
  "stopping-early",
  "early-chance",
  "passing-up-straights",
  "chasing-combinations",
  "giving-up-bonus",
  "wasting-boxes",
] as const;
export type Habit = (typeof HABITS)[number];

type Rule = (mistake: Comparison, situation: Situation, coach: Solution) => boolean;

const RULES: Readonly<Record<Habit, Rule>> = {
  "stopping-early": ({ played, best }) => "category" in played && "keep" in best,

  "early-chance": ({ played }) => "category" in played && played.category === "chance",

  "passing-up-straights": ({ played, best }, situation, coach) =>
    isFor(STRAIGHTS, best, situation, coach) && !isFor(STRAIGHTS, played, situation, coach),

  "chasing-combinations": ({ played, best }, situation, coach) =>
    "keep" in played &&
    numbersHeld(best) === 1 &&
    isFor([...STRAIGHTS, "full-house", "two-pairs"], played, situation, coach),

  "giving-up-bonus": (mistake, situation, coach) => bonusLost(coach, situation, mistake) !== undefined,

  "wasting-boxes": ({ played, best }, { card }, coach) =>
    "category" in played && "category" in best && worthLater(coach, card, played.category, best.category) > 0,
};

export function habitOf(coach: Solution, situation: Situation, mistake: Comparison): Habit | undefined {
  return HABITS.find((habit) => RULES[habit](mistake, situation, coach));
}

/** Whether a move makes or goes for one of these boxes of several numbers. A zero does not, nor a hold of one number. */
function isFor(boxes: readonly CategoryId[], choice: Choice, situation: Situation, coach: Solution): boolean {
  if ("category" in choice)
    return boxes.includes(choice.category) && pointsIn(coach, situation, choice.category) > 0;
  const aim = numbersHeld(choice) > 1 ? explainHold(coach, situation, choice.keep) : undefined;
  return aim !== undefined && "category" in aim && boxes.includes(aim.category);
}

function numbersHeld(choice: Choice): number {
  return "keep" in choice ? new Set(choice.keep).size : 0;
}
