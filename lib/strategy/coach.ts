import type { Dice, Face } from "../game/dice";
import type { Card, CategoryId, RuleSetId } from "../game/rules";
import { KEEPS, keepIndex, keepsFrom, FIRST_ROLL, ROLLS } from "./keeps";
import type { Ending, Model } from "./model";
import { keepValues } from "./rolling";

/** A rule set with its solved table. */
export interface Coach {
  readonly model: Model;
  readonly table: Float32Array;
}

export type Coaches = (rules: RuleSetId) => Coach;

export type Choice = { readonly keep: readonly Face[] } | { readonly category: CategoryId };

export interface Option {
  readonly choice: Choice;
  /** The points still to come in perfect play after this choice, this turn and bonuses included. */
  readonly expectedRest: number;
}

/** Closer than this, two options differ only by the rounding of the table. */
export const SAME_WORTH = 1e-4;

/** The points still to come in perfect play, before a turn's first roll. */
export function expectedRest({ model, table }: Coach, card: Card): number {
  return table[model.stateOf(card)] ?? 0;
}

/** A turn from one state, solved under some idea of what its endings are worth. */
export class TurnPlan {
  /** By rolls left, less one: what each keep is worth. */
  readonly keepWorth: readonly [Float64Array, Float64Array];
  /** The best ending for each roll. */
  readonly bestEndings: readonly Ending[];

  constructor(
    private readonly model: Model,
    private readonly boxes: number,
    private readonly worthOf: (ending: Ending) => number,
  ) {
    const open = model.openIn(boxes);
    const finalWorth = new Float64Array(ROLLS.length).fill(-Infinity);
    this.bestEndings = ROLLS.map((_, roll) => {
      const endings = model.jokerRolls.includes(roll)
        ? model.endings(boxes, roll)
        : open.map((category) => ({
            category,
            points: model.points[roll * model.categoryCount + category] ?? 0,
            bonus: 0,
          }));
      return endings.reduce((best, ending) => {
        const worth = worthOf(ending);
        if (worth <= (finalWorth[roll] ?? 0)) return best;
        finalWorth[roll] = worth;
        return ending;
      }, NO_ENDING);
    });
    this.keepWorth = keepValues(finalWorth);
  }

  /** Every legal move, best first. Among equals, scoring comes before rolling on. */
  options(dice: Dice, rollsLeft: number): Option[] {
    const { categories } = this.model.rules;
    const scoring = this.model.endings(this.boxes, keepIndex(dice) - FIRST_ROLL).flatMap((ending) => {
      const category = categories[ending.category]?.id;
      return category ? { choice: { category }, expectedRest: this.worthOf(ending) } : [];
    });
    const worth = this.keepWorth[rollsLeft - 1];
    const rolling = worth
      ? keepsFrom(dice).map((keep) => ({
          choice: { keep: KEEPS[keep] ?? [] },
          expectedRest: worth[keep] ?? 0,
        }))
      : [];
    const rank = ({ choice, expectedRest }: Option): number =>
      expectedRest + ("category" in choice ? 1e-9 : 0);
    return [...scoring, ...rolling].sort((a, b) => rank(b) - rank(a));
  }
}

const NO_ENDING: Ending = { category: -1, points: 0, bonus: 0 };

/** The turn as perfect play sees it, from a state of the model. */
export function planFrom({ model, table }: Coach, state: number): TurnPlan {
  const [boxes, upper] = [model.boxesOf(state), state % model.width];
  return new TurnPlan(
    model,
    boxes,
    ({ category, points, bonus }) => bonus + model.worth(table, boxes, upper, category, points),
  );
}

export function planTurn(coach: Coach, card: Card): TurnPlan {
  return planFrom(coach, coach.model.stateOf(card));
}

export function bestOf(options: readonly Option[]): Option {
  const [best] = options;
  if (!best) throw new Error("A full card has no moves");
  return best;
}
