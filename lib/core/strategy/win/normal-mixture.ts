/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { sum } from "../../rules/dice";
import { SWITCHES } from "../../rules/rule-set";
import type { Coach } from "../coach";
import { type CentralMoments, centralMomentsAt } from "./central-moments";

/** One of the normal curves that add up to a distribution. */
export interface Normal {
  readonly weight: number;
  readonly mean: number;
  readonly deviation: number;
}

/** Windfalls or setbacks, as what they add in all and how likely that is. They average 0. */
type Jumps = readonly { readonly weight: number; readonly offset: number }[];

/** Without jokers, a distribution is skewed by five alike coming, or by a bonus or a straight failing. */
const JUMP = { up: 50, down: -35 };
/** About how often a turn of good play ends on five alike. */
const FIVE_ALIKE_PER_TURN = 0.037;
/** What five alike in their own box are worth, on the scale on which a joker is worth its bonus. */
const FIRST_FIVE_ALIKE = 45;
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

/** Jumps of a known size, as many as the third moment asks for. */
function plainJumps({ variance, thirdMoment }: CentralMoments): { jumps: Jumps; variance: number } {
  const jump = thirdMoment < 0 ? JUMP.down : JUMP.up;
  const rate = Math.min(thirdMoment / (jump * jump * jump), (MOST_FROM_JUMPS * variance) / (jump * jump));
  return {
    jumps: poisson(rate).map((weight, count) => ({ weight, offset: (count - rate) * jump })),
    variance: rate * jump * jump,
  };
}

/** By the number of turns to come: five alike in units of one joker, when the first is worth `first`. */
function jokerShapes(first: number): readonly (CentralMoments & { readonly jumps: Jumps })[] {
  return Array.from({ length: 16 }, (_, turns) => {
    const raw = poisson(turns * FIVE_ALIKE_PER_TURN).map((weight, count) => ({
      weight,
      offset: count === 0 ? 0 : first + count - 1,
    }));
    const mean = momentOf(raw, 1);
    const jumps = raw.map(({ weight, offset }) => ({ weight, offset: offset - mean }));
    return { jumps, variance: momentOf(jumps, 2), thirdMoment: momentOf(jumps, 3) };
  });
}

/** By the bonus that a joker earns. */
const JOKER_SHAPES = new Map<number, Record<"now" | "later", ReturnType<typeof jokerShapes>>>(
  SWITCHES.extraBonus
    .filter(Boolean)
    .map((bonus) => [bonus, { now: jokerShapes(1), later: jokerShapes(FIRST_FIVE_ALIKE / bonus) }]),
);

/** Jumps of a known frequency, as large as the third moment asks for: a joker also helps the rest of the card. */
function jokerJumps(
  { variance, thirdMoment }: CentralMoments,
  shape: CentralMoments & { readonly jumps: Jumps },
): { jumps: Jumps; variance: number } {
  const size = Math.min(
    Math.cbrt(Math.max(0, thirdMoment) / shape.thirdMoment),
    Math.sqrt((MOST_FROM_JUMPS * variance) / shape.variance),
  );
  return {
    jumps: shape.jumps.map(({ weight, offset }) => ({ weight, offset: offset * size })),
    variance: shape.variance * size * size,
  };
}

/**
 * The points still to come as a normal curve plus a Poisson number of jumps, with the mean, variance and
 * third moment that the tables give.
 */
export function normalMixtureOf(
  { model, table, centralMoments }: Coach,
  state: number,
  open: number,
): Normal[] {
  const moments = centralMomentsAt(centralMoments, state);
  const jokers = model.jokerBonusIn(model.boxesOf(state));
  const { jumps, variance } = jokers
    ? jokerJumps(moments, JOKER_SHAPES.get(model.jokerBonus)![jokers][open]!)
    : plainJumps(moments);
  const deviation = Math.max(1, Math.sqrt(moments.variance - variance));
  return jumps.map(({ weight, offset }) => ({ weight, mean: table[state]! + offset, deviation }));
}
