/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Coach } from "../coach";
import { normalMixtureOf } from "./normal-mixture";
import { FOLLOWED_BOXES, DEVIATIONS, remainingPointsOf } from "./remaining-points";
import type { ChanceAfterTurn, SolverCard } from "./solver-card";

/** The distribution of a card's final total: `remaining[n]` is the chance of `total + n`. */
export interface FinalTotals {
  readonly total: number;
  readonly remaining: Float64Array;
}

export function finalTotalsOf(coach: Coach, { state, open, total }: SolverCard): FinalTotals {
  return { total, remaining: remainingPointsOf(coach, state, open) };
}

/** The share of the win that each final total takes. Below `least` it takes none, and past the end all. */
interface WinShares {
  readonly least: number;
  readonly shares: Float64Array;
}

function winSharesAgainst(rivals: readonly FinalTotals[]): WinShares {
  const least = Math.max(...rivals.map(({ total }) => total)) - 1;
  const shares = new Float64Array(
    Math.max(...rivals.map(({ total, remaining }) => total + remaining.length)) - least + 1,
  );
  const below = Float64Array.from(rivals, ({ total, remaining }) =>
    remaining.subarray(0, least + 1 - total).reduce((all, chance) => all + chance, 0),
  );
  // The chance that nobody is above, by how many are level.
  const level = new Float64Array(rivals.length + 1);
  for (let at = 1; at < shares.length - 1; at++) {
    level[0] = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const { total, remaining } = rivals[rival]!;
      const same = least + at - total < remaining.length ? remaining[least + at - total]! : 0;
      level[rival + 1] = level[rival]! * same;
      for (let count = rival; count > 0; count--)
        level[count] = level[count]! * below[rival]! + level[count - 1]! * same;
      level[0] *= below[rival]!;
      below[rival]! += same;
    }
    for (let count = 0; count < level.length; count++) shares[at]! += level[count]! / (count + 1);
  }
  shares[shares.length - 1] = 1;
  return { least, shares };
}

function chanceToWin({ least, shares }: WinShares, { total, remaining }: FinalTotals): number {
  let chance = 0;
  for (let points = Math.max(0, least - total); points < remaining.length; points++)
    chance += remaining[points]! * shares[Math.min(total + points - least, shares.length - 1)]!;
  return chance;
}

/** Each card's chance of ending highest, were all played for the best average. */
export function estimateChances(cards: readonly FinalTotals[]): number[] {
  return cards.map((card, index) => chanceToWin(winSharesAgainst(cards.toSpliced(index, 1)), card));
}

/** The weights of a normal curve at evenly spaced points, across its reach. */
function samples(count: number): Float64Array {
  const heights = Float64Array.from({ length: count }, (_, at) =>
    Math.exp(-0.5 * (DEVIATIONS * ((2 * at) / (count - 1) - 1)) ** 2),
  );
  const all = heights.reduce((sum, height) => sum + height);
  return heights.map((height) => height / all);
}

const [COARSE, FINE] = [samples(17), samples(257)];

/** One card's chance against these rivals. It is asked about every way that a turn can end. */
export function estimateAgainst(coach: Coach, rivals: readonly SolverCard[]): ChanceAfterTurn {
  const winShares = winSharesAgainst(rivals.map((rival) => finalTotalsOf(coach, rival)));
  const { least, shares } = winShares;
  const last = shares.length - 1;
  // A rival near the end makes the shares rise steeply.
  const weights = rivals.some(({ open }) => open < FOLLOWED_BOXES) ? FINE : COARSE;
  return (card) => {
    if (card.open <= FOLLOWED_BOXES) return chanceToWin(winShares, finalTotalsOf(coach, card));
    let chance = 0;
    for (const { weight, mean, deviation } of normalMixtureOf(coach, card.state, card.open)) {
      const from = card.total + mean - DEVIATIONS * deviation - least;
      const step = (2 * DEVIATIONS * deviation) / (weights.length - 1);
      for (let sample = 0; sample < weights.length; sample++) {
        const at = Math.max(0, from + sample * step);
        const whole = Math.floor(at);
        const share = at >= last ? 1 : shares[whole]! + (at - whole) * (shares[whole + 1]! - shares[whole]!);
        chance += weight * weights[sample]! * share;
      }
    }
    return chance;
  };
}
