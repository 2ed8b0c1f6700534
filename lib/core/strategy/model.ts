import { bonusPerJoker, choicesFor, upperTotal } from "../rules/card";
import { isFiveAlike } from "../rules/dice";
import type { Card, RuleSet } from "../rules/rule-set";
import { ROLLS } from "./holds";

/** No category pays more. */
export const MAX_POINTS = 50;

/** One way to end a turn: a category by its place on the card, its points, and any joker bonus. */
interface Ending {
  readonly category: number;
  readonly points: number;
  readonly bonus: number;
}

/**
 * A rule set as the solver sees it. All that matters about a card between turns is its `boxes` (a bit for
 * each filled category, and one more if five alike are scored and jokers may depend on that) and its upper total, counted up
 * to the bonus. A table has one entry for each such state, at `boxes * width + upper`.
 */
export class Model {
  readonly categoryCount: number;
  /** How many upper totals are told apart. */
  readonly width: number;
  readonly boxesCount: number;
  /** The points of roll r in category c, at `r * categoryCount + c`. */
  readonly points: Uint8Array;
  /** Each category's face, or 0 for a lower one. */
  readonly faces: readonly number[];
  readonly fiveAlike: number;
  /** The rolls for which the rule set may have a joker. */
  readonly jokerRolls: readonly number[];
  /** What each joker earns once five alike are scored. */
  readonly jokerBonus: number;
  private readonly upperBonus: number;
  private readonly jokerBit: number;

  constructor(readonly rules: RuleSet) {
    const { categories, upperBonus, joker } = rules;
    this.categoryCount = categories.length;
    this.width = (upperBonus?.at ?? 0) + 1;
    this.upperBonus = upperBonus?.points ?? 0;
    this.jokerBit = joker ? 1 << categories.length : 0;
    this.boxesCount = (1 << categories.length) + this.jokerBit;
    const points = ROLLS.flatMap((dice) => categories.map((category) => category.points(dice)));
    if (Math.max(...points) > MAX_POINTS)
      throw new Error(`The solver has room for ${MAX_POINTS} points in a box`);
    this.points = Uint8Array.from(points);
    this.jokerBonus = bonusPerJoker(rules);
    this.faces = categories.map(({ face }) => face ?? 0);
    this.fiveAlike = categories.findIndex(({ id }) => id === rules.fiveAlike);
    this.jokerRolls = joker ? ROLLS.flatMap((dice, roll) => (isFiveAlike(dice) ? roll : [])) : [];
  }

  get stateCount(): number {
    return this.boxesCount * this.width;
  }

  stateOf(card: Card): number {
    const boxes = this.rules.categories.reduce((bits, { id }, category) => {
      const points = card[id];
      return points === undefined ? bits : this.boxesAfter(bits, category, points);
    }, 0);
    return boxes * this.width + Math.min(upperTotal(this.rules, card), this.width - 1);
  }

  boxesOf(state: number): number {
    return Math.floor(state / this.width);
  }

  openIn(boxes: number): number[] {
    const open: number[] = [];
    for (let category = 0; category < this.categoryCount; category++)
      if (!(boxes & (1 << category))) open.push(category);
    return open;
  }

  isPossible(boxes: number): boolean {
    return !(boxes & this.jokerBit) || Boolean(boxes & (1 << this.fiveAlike));
  }

  /** Whether a joker earns its bonus now, only once five alike are scored, or never. */
  jokerBonusIn(boxes: number): "now" | "later" | undefined {
    if (this.jokerBonus === 0) return undefined;
    if (boxes & this.jokerBit) return "now";
    return boxes & (1 << this.fiveAlike) ? undefined : "later";
  }

  boxesAfter(boxes: number, category: number, points: number): number {
    return boxes | (1 << category) | (category === this.fiveAlike && points > 0 ? this.jokerBit : 0);
  }

  stateAfter(boxes: number, upper: number, category: number, points: number): number {
    return (
      this.boxesAfter(boxes, category, points) * this.width +
      (this.faces[category] ? Math.min(upper + points, this.width - 1) : upper)
    );
  }

  /** The points, and the upper bonus if they earn it. */
  gain(upper: number, category: number, points: number): number {
    const top = this.width - 1;
    const earnsBonus = this.faces[category] && upper < top && upper + points >= top;
    return points + (earnsBonus ? this.upperBonus : 0);
  }

  /** The gain, and what `table` expects from the turns after. */
  worth(table: Float32Array, boxes: number, upper: number, category: number, points: number): number {
    return this.gain(upper, category, points) + (table[this.stateAfter(boxes, upper, category, points)] ?? 0);
  }

  /** One state for all those with these boxes whose upper bonus is won or out of reach. */
  canonicalState(state: number): number {
    const [boxes, upper, top] = [this.boxesOf(state), state % this.width, this.width - 1];
    let most = upper;
    for (let category = 0; category < this.categoryCount; category++)
      if (!(boxes & (1 << category))) most += 5 * (this.faces[category] ?? 0);
    return most < top ? state - upper + top : state;
  }

  /** Where a roll may go. About a joker it asks the rule set itself, with a card that stands for these boxes. */
  endings(boxes: number, roll: number): Ending[] {
    if (!this.jokerRolls.includes(roll))
      return this.openIn(boxes).map((category) => ({
        category,
        points: this.points[roll * this.categoryCount + category] ?? 0,
        bonus: 0,
      }));
    const { rules } = this;
    const dice = ROLLS[roll];
    if (!dice) throw new Error(`There is no roll ${roll}`);
    const card: Partial<Record<keyof Card, number>> = {};
    rules.categories.forEach(({ id, points, example }, category) => {
      if (boxes & (1 << category))
        card[id] = category === this.fiveAlike && boxes & this.jokerBit ? points(example) : 0;
    });
    const { options, joker } = choicesFor(rules, card, dice);
    return options.map(({ category, points }) => ({
      category: rules.categories.findIndex(({ id }) => id === category),
      points,
      bonus: joker?.bonus ?? 0,
    }));
  }
}
