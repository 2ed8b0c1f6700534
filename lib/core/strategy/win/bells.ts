/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Coach } from "../coach";
import { spreadAt } from "./spreads";

/** One of the normal curves that add up to a distribution. */
export interface Bell {
  readonly weight: number;
  readonly mean: number;
  readonly deviation: number;
}

/** The size of the windfalls or setbacks that make a distribution lean. */
const JUMPS = { joker: 100, up: 50, down: -35 };
/** Jumps may explain this much of the variance, and no more. */
const MOST_FROM_JUMPS = 0.85;
const NEGLIGIBLE = 1e-3;

/**
 * The points still to come as a normal curve plus a Poisson number of jumps, with the mean, variance and
 * lean that the tables give.
 */
export function bellsOf({ model, table, spreads }: Coach, state: number): Bell[] {
  const { variance, lean } = spreadAt(spreads, state);
  const jump = lean < 0 ? JUMPS.down : model.mayEarnJokerBonus(model.boxesOf(state)) ? JUMPS.joker : JUMPS.up;
  const rate = Math.min(lean / (jump * jump * jump), (MOST_FROM_JUMPS * variance) / (jump * jump));
  const deviation = Math.max(1, Math.sqrt(variance - rate * jump * jump));
  const bells: Bell[] = [];
  let [weight, left] = [Math.exp(-rate), 1];
  for (let count = 0; left > 0; weight *= rate / ++count) {
    // The last curve takes the tail, so that the weights add up to 1.
    const share = left - weight < NEGLIGIBLE ? left : weight;
    bells.push({ weight: share, mean: table[state]! + (count - rate) * jump, deviation });
    left -= share;
  }
  return bells;
}
