import { cardTotal } from "../../rules/card";
import { type Dice, sum } from "../../rules/dice";
import type { Card } from "../../rules/rule-set";
import { jokerBonus, type SeatState, startingAt } from "../../rules/state";
import { bestOf, type Choice, type Coach, isSameChoice, planFrom, TurnPlan } from "../coach";
import { calibrate } from "./calibration";
import { createDuel, SOLVED_BOXES } from "./duel";
import { finalTotalsOf, estimateAgainst, estimateChances } from "./estimate";
import type { ChanceAfterTurn, SolverCard } from "./solver-card";

/** What a seat has scored, between turns. */
export interface Scoresheet {
  readonly card: Card;
  /** Joker bonuses earned so far, which a card does not hold. */
  readonly jokerBonus?: number;
  /** A seat that is out cannot win, and need not be beaten. */
  readonly isOut?: boolean;
}

export function scoresheetOf(seat: SeatState): Scoresheet {
  return { card: seat.card, jokerBonus: jokerBonus(seat), isOut: seat.out !== undefined };
}

/** The other seats, in the order that they move after this one. */
export function rivalsOf(seats: readonly SeatState[], seat: number): Scoresheet[] {
  return startingAt(seats, seat).slice(1).map(scoresheetOf);
}

export interface WinChances {
  /** By seat, from 0 to 1. A tie is shared, so they add up to 1 while anybody is still in. */
  readonly chances: readonly number[];
  /** Nothing was approximated. */
  readonly exact: boolean;
}

export interface WinAdvice {
  /** The chance of winning after the best move. */
  readonly chance: number;
  readonly best: Choice;
  readonly exact: boolean;
}

/** One turn solved for the win. It serves all three rolls. */
export interface WinPlan {
  readonly exact: boolean;
  /** Among moves with the same chance, the best is the one with the best average. */
  readonly advise: (dice: Dice, rollsLeft: number) => WinAdvice;
  /** The chance of winning after a legal move. Keeping all five dice is not one. */
  readonly chanceAfter: (dice: Dice, rollsLeft: number, choice: Choice) => number;
}

/** Closer than this, two chances are the same. An estimate is not worth points for its last digits. */
const SAME_CHANCE = { exact: 1e-9, estimated: 1e-4 };

function solverCardOf({ model }: Coach, { card, jokerBonus = 0 }: Scoresheet): SolverCard {
  const state = model.stateOf(card);
  return {
    state,
    open: model.openIn(model.boxesOf(state)).length,
    total: cardTotal(model.rules, card) + jokerBonus,
  };
}

function isSolvable(one: SolverCard, other: SolverCard): boolean {
  return one.open + other.open <= SOLVED_BOXES;
}

/** Rounding can take a sum of chances just past its bounds. */
function bounded(chance: number): number {
  return Math.min(1, Math.max(0, chance));
}

/** Everyone's chance of winning between turns. If seat `next` is out or full, the turn passes on. */
export function winChances(coach: Coach, sheets: readonly Scoresheet[], next: number): WinChances {
  const stillIn = startingAt([...sheets.entries()], next).filter(([, { isOut }]) => !isOut);
  const { chances, exact } = chancesInOrder(
    coach,
    stillIn.map(([, sheet]) => solverCardOf(coach, sheet)),
  );
  return {
    chances: sheets.map((_, seat) => bounded(chances[stillIn.findIndex(([at]) => at === seat)] ?? 0)),
    exact,
  };
}

function chancesInOrder(coach: Coach, cards: readonly SolverCard[]): WinChances {
  const [mover, other] = cards;
  if (!mover || !other) return { chances: [1], exact: true };
  if (cards.length === 2 && isSolvable(mover, other)) {
    const chance = createDuel(coach.model)(mover, other);
    return { chances: [chance, 1 - chance], exact: true };
  }
  const chances = estimateChances(cards.map((card) => finalTotalsOf(coach, card)));
  if (cards.every(({ open }) => open === 0)) return { chances, exact: true };
  const estimates = chances.map((chance) => calibrate(bounded(chance), cards.length - 1));
  return { chances: estimates.map((chance) => chance / sum(estimates)), exact: false };
}

function chanceAfterTurnOf(
  coach: Coach,
  own: SolverCard,
  rivals: readonly SolverCard[],
): { chanceAfterTurn: ChanceAfterTurn; exact: boolean } {
  const [rival] = rivals;
  if (!rival) return { chanceAfterTurn: () => 1, exact: true };
  if (rivals.length === 1 && isSolvable(own, rival)) {
    const duel = createDuel(coach.model);
    return { chanceAfterTurn: (after) => 1 - duel(rival, after), exact: true };
  }
  return {
    chanceAfterTurn: estimateAgainst(coach, rivals),
    exact: own.open === 1 && rivals.every(({ open }) => open === 0),
  };
}

/** The turn of a seat with a box open, against rivals in the order that they move after it. */
export function planToWin(coach: Coach, own: Scoresheet, rivals: readonly Scoresheet[]): WinPlan {
  const { model } = coach;
  const card = solverCardOf(coach, own);
  const stillIn = rivals.filter(({ isOut }) => !isOut).map((rival) => solverCardOf(coach, rival));
  const { chanceAfterTurn, exact } = chanceAfterTurnOf(coach, card, stillIn);
  const chanceOf = (worth: number): number =>
    exact ? bounded(worth) : calibrate(bounded(worth), stillIn.length);
  const [boxes, upper] = [model.boxesOf(card.state), card.state % model.width];
  // The worth of an option in this plan is a chance, not points.
  const forWin = new TurnPlan(model, boxes, (category, points, bonus) =>
    chanceAfterTurn({
      state: model.stateAfter(boxes, upper, category, points),
      open: card.open - 1,
      total: card.total + bonus + model.gain(upper, category, points),
    }),
  );
  let forAverage: TurnPlan | undefined;

  return {
    exact,
    advise(dice, rollsLeft) {
      const options = forWin.options(dice, rollsLeft);
      const enough = bestOf(options).expectedRest - SAME_CHANCE[exact ? "exact" : "estimated"];
      let candidates = options.filter(({ expectedRest }) => expectedRest >= enough);
      if (candidates.length > 1) {
        const tied = candidates;
        candidates = (forAverage ??= planFrom(coach, card.state))
          .options(dice, rollsLeft)
          .flatMap(({ choice }) => tied.filter((option) => isSameChoice(option.choice, choice)));
      }
      const { choice, expectedRest } = bestOf(candidates);
      return { chance: chanceOf(expectedRest), best: choice, exact };
    },
    chanceAfter(dice, rollsLeft, choice) {
      const option = forWin.options(dice, rollsLeft).find((legal) => isSameChoice(legal.choice, choice));
      if (!option) throw new Error("Only a legal move has a chance");
      return chanceOf(option.expectedRest);
    },
  };
}
