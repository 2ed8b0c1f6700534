/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { sum } from "../../rules/dice";
import type { Coach } from "../coach";
import { type Spread, spreadAt } from "./spreads";

/** One of the normal curves that add up to a distribution. */
export interface Bell {
  readonly weight: number;
  readonly mean: number;
  readonly deviation: number;
}

/** Windfalls or setbacks, as what they add in all and how likely that is. They average 0. */
type Jumps = readonly { readonly weight: number; readonly offset: number }[];

/** Without jokers, a distribution leans by five alike coming, or by a bonus or a straight failing. */
const JUMP = { up: 50, down: -35 };
/** About how often a turn of good play ends on five alike. */
const FIVE_ALIKE_PER_TURN = 0.037;
/** What five alike in their own box are worth, against a joker with its bonus. */
const FIRST_FIVE_ALIKE = 0.45;
/** Jumps may explain this much of the variance, and no more. */
const MOST_FROM_JUMPS = 0.85;
const NEGLIGIBLE = 1e-3;

/** The chances of 0, 1, 2… jumps. The last takes the tail, so that they add up to 1. */
function poisson(rate: number): number[] {
  const weights: number[] = [];
  for (let weight = Math.exp(-rate), left = 1; left > 0; weight *= rate / weights.length) {
    const share = left - weight < NEGLIGIBLE ? left : weight;
    weights.push(share);
    left -= share;
  }
  return weights;
}

function momentOf(jumps: Jumps, power: number): number {
  return sum(jumps.map(({ weight, offset }) => weight * offset ** power));
}

/** Jumps of a known size, as many as the lean asks for. */
function plainJumps({ variance, lean }: Spread): { jumps: Jumps; variance: number } {
  const jump = lean < 0 ? JUMP.down : JUMP.up;
  const rate = Math.min(lean / (jump * jump * jump), (MOST_FROM_JUMPS * variance) / (jump * jump));
  return {
    jumps: poisson(rate).map((weight, count) => ({ weight, offset: (count - rate) * jump })),
    variance: rate * jump * jump,
  };
}

/** By the number of turns to come: five alike in units of one joker, when the first is worth `first`. */
function jokerShapes(first: number): readonly (Spread & { readonly jumps: Jumps })[] {
  return Array.from({ length: 16 }, (_, turns) => {
    const raw = poisson(turns * FIVE_ALIKE_PER_TURN).map((weight, count) => ({
      weight,
      offset: count === 0 ? 0 : first + count - 1,
    }));
    const mean = momentOf(raw, 1);
    const jumps = raw.map(({ weight, offset }) => ({ weight, offset: offset - mean }));
    return { jumps, variance: momentOf(jumps, 2), lean: momentOf(jumps, 3) };
  });
}

const JOKER_SHAPES = { now: jokerShapes(1), later: jokerShapes(FIRST_FIVE_ALIKE) };

/** Jumps of a known frequency, as large as the lean asks for: a joker also helps the rest of the card. */
function jokerJumps(
  { variance, lean }: Spread,
  shape: Spread & { readonly jumps: Jumps },
): { jumps: Jumps; variance: number } {
  const size = Math.min(
    Math.cbrt(Math.max(0, lean) / shape.lean),
    Math.sqrt((MOST_FROM_JUMPS * variance) / shape.variance),
  );
  return {
    jumps: shape.jumps.map(({ weight, offset }) => ({ weight, offset: offset * size })),
    variance: shape.variance * size * size,
  };
}

/**
 * The points still to come as a normal curve plus a Poisson number of jumps, with the mean, variance and
 * lean that the tables give.
 */
export function bellsOf({ model, table, spreads }: Coach, state: number, open: number): Bell[] {
  const spread = spreadAt(spreads, state);
  const jokers = model.jokerBonusIn(model.boxesOf(state));
  const { jumps, variance } = jokers ? jokerJumps(spread, JOKER_SHAPES[jokers][open]!) : plainJumps(spread);
  const deviation = Math.max(1, Math.sqrt(spread.variance - variance));
  return jumps.map(({ weight, offset }) => ({ weight, mean: table[state]! + offset, deviation }));
}
