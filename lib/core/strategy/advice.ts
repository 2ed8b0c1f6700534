import { choicesFor, openCategories } from "../rules/card";
import type { Dice } from "../rules/dice";
import type { Card, Category, CategoryId } from "../rules/rule-set";
import { bestOf, type Choice, type Coach, isSameChoice, planTurn, SAME_WORTH, type Solution } from "./coach";
import { holdsFrom, ROLLS } from "./holds";
import { holdValues } from "./rolling";
import { planToWin, type Scoresheet, type WinAdvice } from "./win/chances";

/** A player in mid-turn, with dice on the table. */
export interface Situation {
  readonly card: Card;
  readonly dice: Dice;
  readonly rollsLeft: number;
}

export type RankedMove = Choice & { readonly expectedRest: number; readonly givesUp: number };

/** The body of `/api/advice`. Fields may be added, but never changed or removed. */
export interface Advice {
  readonly best: Choice;
  readonly expectedRest: number;
  /** What these dice pay in each legal category. */
  readonly points: Card;
  readonly options: readonly RankedMove[];
  /** The chance of making each open combination this turn, when playing for it alone and counting on no later joker. */
  readonly chances: Readonly<Partial<Record<CategoryId, number>>>;
  /** Only against rivals, who move next. */
  readonly win?: WinAdvice;
}

export function advise(coach: Solution, { card, dice, rollsLeft }: Situation): Advice {
  const { rules } = coach.model;
  const options = planTurn(coach, card).options(dice, rollsLeft);
  const best = bestOf(options);
  const points: Card = Object.fromEntries(
    choicesFor(rules, card, dice).options.map((option) => [option.category, option.points]),
  );
  const combinations = openCategories(rules, card).filter(({ id, face }) => !face && id !== "chance");
  const holds = holdsFrom(dice);
  return {
    best: best.choice,
    expectedRest: best.expectedRest,
    points,
    options: options.map(({ choice, expectedRest }) => ({
      ...choice,
      expectedRest,
      givesUp: Math.max(0, best.expectedRest - expectedRest),
    })),
    chances: Object.fromEntries(
      combinations.map((category) => {
        const chances = chancesOf(category)[rollsLeft - 1];
        return [
          category.id,
          points[category.id] ? 1 : Math.max(...holds.map((hold) => chances?.[hold] ?? 0)),
        ];
      }),
    ),
  };
}

/** The same with the best move for the win. `own` is the asker's scoresheet, which may hold more than the card. */
export function adviseAgainst(
  coach: Coach,
  situation: Situation,
  rivals: readonly Scoresheet[],
  own: Scoresheet,
): Advice {
  const win = planToWin(coach, own, rivals).advise(situation.dice, situation.rollsLeft);
  return { ...advise(coach, situation), win };
}

/** The average points that the best move for the win gives up. Nothing where it is the best on average too. */
export function priceOfWin({ win, options }: Advice): number | undefined {
  const price = win && options.find((move) => isSameChoice(move, win.best))?.givesUp;
  return price !== undefined && price >= SAME_WORTH ? price : undefined;
}

// The chance of a combination does not depend on the card, so it is worked out once.
const chancesByCategory = new Map<Category, readonly Float64Array[]>();

/** By rolls left, less one: each hold's chance of making a combination, when playing for it alone. */
export function chancesOf(category: Category): readonly Float64Array[] {
  const chances =
    chancesByCategory.get(category) ?? holdValues(ROLLS.map((dice) => Math.sign(category.points(dice))));
  chancesByCategory.set(category, chances);
  return chances;
}
