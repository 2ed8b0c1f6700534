import { cardTotal } from "../rules/card";
import { type Dice, ROLLS_PER_TURN, sum } from "../rules/dice";
import type { Card } from "../rules/rule-set";
import type { SeatState, Turn } from "../rules/state";
import {
  bestOf,
  type Choice,
  expectedRest,
  isSameChoice,
  planTurn,
  SAME_WORTH,
  type Solution,
} from "./coach";

export interface Decision {
  readonly round: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly chosen: Choice;
  readonly best: Choice;
  /** Expected points given up. */
  readonly cost: number;
}

export interface TurnReview {
  readonly turn: Turn;
  readonly luck: number;
  readonly cost: number;
  /** The player's own choices among several moves. A box filled by a deadline is not one. */
  readonly decisions: readonly Decision[];
  /** The expected final score after this turn. */
  readonly expected: number;
}

/**
 * Only two things move a player's expected final score: a roll, which is luck, and a choice, which can only
 * cost. So for a full card, average + luck − cost is the final score.
 */
export interface CardReview {
  readonly average: number;
  readonly luck: number;
  readonly cost: number;
  /** The part of the cost that is down to missed deadlines, and so to no decision. */
  readonly missed: number;
  readonly turns: readonly TurnReview[];
  readonly decisions: readonly Decision[];
}

export function reviewCard(coach: Solution, seat: Pick<SeatState, "turns">): CardReview {
  let card: Card = {};
  let bonuses = 0;
  const turns = seat.turns.map((turn, round) => {
    const before = card;
    card = { ...card, [turn.score.category]: turn.score.points };
    bonuses += turn.bonus;
    const expected = cardTotal(coach.model.rules, card) + bonuses + expectedRest(coach, card);
    // With no roll, all that a missed turn loses is down to the player.
    const unrolled = {
      luck: 0,
      cost: expectedRest(coach, before) - expectedRest(coach, card),
      decisions: [],
    };
    return { turn, expected, ...(turn.rolls.length > 0 ? reviewTurn(coach, before, turn, round) : unrolled) };
  });
  return {
    average: expectedRest(coach, {}),
    luck: sum(turns.map(({ luck }) => luck)),
    cost: sum(turns.map(({ cost }) => cost)),
    missed: sum(
      turns
        .filter(({ turn }) => turn.score.missed)
        .map(({ cost, decisions }) => cost - sum(decisions.map((made) => made.cost))),
    ),
    turns,
    decisions: turns.flatMap(({ decisions }) => decisions),
  };
}

function reviewTurn(
  coach: Solution,
  card: Card,
  { rolls, score }: Turn,
  round: number,
): Pick<TurnReview, "luck" | "cost" | "decisions"> {
  const plan = planTurn(coach, card);
  const review = { luck: 0, cost: 0, decisions: [] as Decision[] };
  let worth = expectedRest(coach, card);

  for (const [index, { dice }] of rolls.entries()) {
    const rollsLeft = ROLLS_PER_TURN - 1 - index;
    const held = rolls[index + 1]?.held;
    const options = plan.options(dice, rollsLeft);
    const best = bestOf(options);
    const taken = options.find(({ choice }) =>
      isSameChoice(
        choice,
        held ? { keep: held.map((position) => dice[position]) } : { category: score.category },
      ),
    );
    if (!taken) throw new Error("A logged move is not among the legal ones");

    const cost = best.expectedRest - taken.expectedRest;
    review.luck += best.expectedRest - worth;
    review.cost += cost;
    worth = taken.expectedRest;
    if (options.length > 1 && (held || !score.missed))
      review.decisions.push({ round, dice, rollsLeft, chosen: taken.choice, best: best.choice, cost });
  }
  return review;
}

export function isMistake({ cost }: Decision): boolean {
  return cost > SAME_WORTH;
}
