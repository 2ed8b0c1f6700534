import type { Dice, Face } from "../rules/dice";
import type { Card, CategoryId, NamedRulesId } from "../rules/rule-set";
import { FIRST_ROLL, holdIndex, HOLDS, holdsFrom, ROLLS } from "./holds";
import { MAX_POINTS, type Model } from "./model";
import { holdValues } from "./rolling";

/** A rule set with its solved table, which is all that play for the best average needs. */
export interface Solution {
  readonly model: Model;
  readonly table: Float32Array;
}

/** The same with what the chances of winning need too. */
export interface Coach extends Solution {
  /** How widely the points still to come scatter in each state, as `win/central-moments.ts` packs it. */
  readonly centralMoments: Int16Array;
}

/** The coaches that the build has solved. `means` is what perfect play puts into each category on average. */
export type Coaches = (rules: NamedRulesId) => Coach & { readonly means: Card };

export type Choice = { readonly keep: readonly Face[] } | { readonly category: CategoryId };

export function isSameChoice(a: Choice, b: Choice): boolean {
  return "keep" in a
    ? "keep" in b && holdIndex(a.keep) === holdIndex(b.keep)
    : "category" in b && a.category === b.category;
}

export interface Option {
  readonly choice: Choice;
  /** The points still to come in perfect play after this choice, this turn and bonuses included. */
  readonly expectedRest: number;
}

/** Closer than this, two options differ only by the rounding of the table. */
export const SAME_WORTH = 1e-4;

/** The points still to come in perfect play, before a turn's first roll. */
export function expectedRest({ model, table }: Solution, card: Card): number {
  return table[model.stateOf(card)] ?? 0;
}

type Worth = (category: number, points: number, bonus: number) => number;

/** A turn from one state, solved under some idea of what its endings are worth. */
export class TurnPlan {
  /** For each roll, its best ending and what that is worth. */
  readonly endings = {
    category: new Uint8Array(ROLLS.length),
    points: new Uint8Array(ROLLS.length),
    worth: new Float64Array(ROLLS.length).fill(-Infinity),
  };
  /** By rolls left, less one: what each hold is worth. */
  readonly holdWorth: readonly [Float64Array, Float64Array];

  constructor(
    private readonly model: Model,
    private readonly boxes: number,
    private readonly worthOf: Worth,
  ) {
    const { points: pointsOf, categoryCount, jokerRolls } = model;
    const best = this.endings.worth;
    const prices = Array<number | undefined>(MAX_POINTS + 1);
    for (const category of model.openIn(boxes)) {
      // Many rolls pay the same, and pricing an ending is the dear part.
      prices.fill(undefined);
      for (let roll = 0; roll < best.length; roll++) {
        const points = pointsOf[roll * categoryCount + category] ?? 0;
        const worth = (prices[points] ??= worthOf(category, points, 0));
        if (worth > (best[roll] ?? 0)) this.consider(roll, category, points, worth);
      }
    }
    for (const roll of jokerRolls) {
      this.endings.worth[roll] = -Infinity;
      for (const { category, points, bonus } of model.endings(boxes, roll))
        this.consider(roll, category, points, worthOf(category, points, bonus));
    }
    this.holdWorth = holdValues(this.endings.worth);
  }

  private consider(roll: number, category: number, points: number, worth: number): void {
    if (worth <= (this.endings.worth[roll] ?? 0)) return;
    this.endings.worth[roll] = worth;
    this.endings.category[roll] = category;
    this.endings.points[roll] = points;
  }

  /** Every legal move, best first. Among equals, scoring comes before rolling on. */
  options(dice: Dice, rollsLeft: number): Option[] {
    const { categories } = this.model.rules;
    const scoring = this.model.endings(this.boxes, holdIndex(dice) - FIRST_ROLL).flatMap((ending) => {
      const category = categories[ending.category]?.id;
      return category
        ? { choice: { category }, expectedRest: this.worthOf(ending.category, ending.points, ending.bonus) }
        : [];
    });
    const worth = this.holdWorth[rollsLeft - 1];
    const rolling = worth
      ? holdsFrom(dice).map((hold) => ({
          choice: { keep: HOLDS[hold] ?? [] },
          expectedRest: worth[hold] ?? 0,
        }))
      : [];
    const rank = ({ choice, expectedRest }: Option): number =>
      expectedRest + ("category" in choice ? 1e-9 : 0);
    return [...scoring, ...rolling].sort((a, b) => rank(b) - rank(a));
  }
}

/** The turn as perfect play sees it, from a state of the model. */
export function planFrom({ model, table }: Solution, state: number): TurnPlan {
  const [boxes, upper] = [model.boxesOf(state), state % model.width];
  return new TurnPlan(
    model,
    boxes,
    (category, points, bonus) => bonus + model.worth(table, boxes, upper, category, points),
  );
}

export function planTurn(coach: Solution, card: Card): TurnPlan {
  return planFrom(coach, coach.model.stateOf(card));
}

export function bestOf(options: readonly Option[]): Option {
  const [best] = options;
  if (!best) throw new Error("A full card has no moves");
  return best;
}
