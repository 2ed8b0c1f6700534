import type { Game } from "../game/game";
import { ROLLS_PER_TURN, sum } from "../rules/dice";
import { cardOf } from "../rules/written";
import type { Coach } from "../strategy/coach";
import type { CardReview } from "../strategy/review";
import { isGamble } from "../strategy/win/timeline";
import type { Exercise } from "./exercise";
import { type Habit, habitOf } from "./habits";
import type { Comparison } from "./worth";

/** A whole point: well clear of what counts as right, and still most of all that players give up. */
const CLEAR_COST = 1;

/** Such a decision becomes an exercise, unless it was a gamble for the win. */
export function isClear({ cost }: Pick<Comparison, "cost">): boolean {
  return cost >= CLEAR_COST;
}

export interface Mistake extends Comparison {
  readonly exercise: Exercise;
  readonly habit?: Habit;
  /** Counted from 0. With the exercise's rolls left, it names a decision of the review. */
  readonly round: number;
  /** How many moves of the log had been made once the dice lay on the table. */
  readonly at: number;
}

/**
 * The review's mistakes that cost a point or more, the costliest first. A box filled by a deadline is no decision of
 * a review, and so never comes up. Gambles are dear to tell, so only costly choices are asked about.
 */
export function clearMistakes(coach: Coach, game: Game, seat: number, review: CardReview): Mistake[] {
  const rollIndexes = game.log.flatMap((move, index) =>
    move.type === "roll" && move.seat === seat ? index : [],
  );
  return review.decisions
    .filter(isClear)
    .flatMap((decision) => {
      const { round, dice, rollsLeft, chosen: played, best, cost } = decision;
      const before = review.turns.slice(0, round).map(({ turn }) => turn);
      const fromThisTurn = rollIndexes.slice(sum(before.map(({ rolls }) => rolls.length)));
      const [turnAt, index] = [fromThisTurn[0], fromThisTurn[ROLLS_PER_TURN - 1 - rollsLeft]];
      if (turnAt === undefined || index === undefined) throw new Error("The review is not of this seat");
      if (isGamble(coach, game, { seat, turnAt }, decision)) return [];

      const jokerBonus = sum(before.map(({ bonus }) => bonus));
      const exercise = { rules: game.rules, card: cardOf(before), jokerBonus, dice, rollsLeft };
      const habit = habitOf(coach, exercise, { played, best, cost });
      return { exercise, played, best, cost, habit, round, at: index + 1 };
    })
    .sort((a, b) => b.cost - a.cost);
}
