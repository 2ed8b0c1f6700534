/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Model } from "../model";
import { solvingOrder, totalsInPlay } from "../solver";
import { forEachOutcome } from "./outcomes";

/** The second and third central moments of the points still to come, in play for the best average. */
export interface CentralMoments {
  readonly variance: number;
  readonly thirdMoment: number;
}

/** A table holds two entries for each state: the moments' square and cube root, in hundredths of a point. */
const PER_POINT = 100;

/** The upper totals that are solved are those whose bonus is worth nearest to these shares of it. */
const KNOTS = { low: 0.25, high: 0.75 };

/** Kept above 0, since it is divided by. */
function bernoulliVariance(share: number): number {
  return Math.max(1e-3, share * (1 - share));
}

export function centralMomentsAt(centralMoments: Int16Array, state: number): CentralMoments {
  const deviation = centralMoments[2 * state]! / PER_POINT;
  const root = centralMoments[2 * state + 1]! / PER_POINT;
  return { variance: deviation * deviation, thirdMoment: root * root * root };
}

/**
 * Works backwards from the full card. Solving every upper total would take longer than the rest of the build,
 * so each set of boxes has three solved, and the others are placed by the share `q` of the bonus that they are
 * worth. What an open bonus adds to either moment is taken to be `q(1 - q)` times a straight line in `q`.
 */
export function solveCentralMoments(model: Model, table: Float32Array): Int16Array {
  const { width } = model;
  const bonus = model.rules.upperBonus?.points ?? 1;
  const upperBits = model.faces.reduce((bits, face, category) => (face ? bits | (1 << category) : bits), 0);
  const totalsByUpperBoxes = new Map<number, number[]>();
  // Threads share it.
  const centralMoments = new Int16Array(
    new SharedArrayBuffer(2 * model.stateCount * Int16Array.BYTES_PER_ELEMENT),
  );

  function solve(state: number): CentralMoments {
    let [variance, thirdMoment] = [0, 0];
    forEachOutcome({ model, table }, state, (chance, gain, next) => {
      const luck = gain + table[next]! - table[state]!;
      const later = centralMomentsAt(centralMoments, next);
      variance += chance * (luck * luck + later.variance);
      thirdMoment += chance * (luck * luck * luck + 3 * luck * later.variance + later.thirdMoment);
    });
    return { variance, thirdMoment };
  }

  function store(state: number, variance: number, thirdMoment: number): void {
    centralMoments[2 * state] = Math.round(Math.sqrt(variance) * PER_POINT);
    centralMoments[2 * state + 1] = Math.round(Math.cbrt(thirdMoment) * PER_POINT);
  }

  for (const boxes of solvingOrder(model).flat()) {
    const totals = totalsByUpperBoxes.get(boxes & upperBits) ?? totalsInPlay(model, boxes).slice(0, -1);
    totalsByUpperBoxes.set(boxes & upperBits, totals);
    const [first, top] = [boxes * width, (boxes + 1) * width - 1];
    const shareOf = (upper: number): number => (table[first + upper]! - table[top]!) / bonus;
    const nearest = (share: number): number =>
      totals.reduce((a, b) => (Math.abs(shareOf(b) - share) < Math.abs(shareOf(a) - share) ? b : a));

    const settled = solve(top);
    store(top, settled.variance, settled.thirdMoment);
    for (let at = 2 * first; at < 2 * top; at++) centralMoments[at] = centralMoments[2 * top + (at & 1)]!;
    if (totals.length === 0) continue;

    const knotAt = (upper: number): CentralMoments & { readonly share: number } => {
      const [share, { variance, thirdMoment }] = [shareOf(upper), solve(first + upper)];
      return {
        share,
        variance: (variance - settled.variance) / bernoulliVariance(share),
        thirdMoment: (thirdMoment - settled.thirdMoment) / bernoulliVariance(share),
      };
    };
    const [lower, higher] = [nearest(KNOTS.low), nearest(KNOTS.high)];
    const low = knotAt(lower);
    const high = higher === lower ? low : knotAt(higher);
    for (const upper of totals) {
      const share = shareOf(upper);
      const way = Math.min(1.5, Math.max(-0.5, (share - low.share) / (high.share - low.share) || 0));
      store(
        first + upper,
        Math.max(
          0,
          settled.variance + bernoulliVariance(share) * (low.variance + way * (high.variance - low.variance)),
        ),
        settled.thirdMoment +
          bernoulliVariance(share) * (low.thirdMoment + way * (high.thirdMoment - low.thirdMoment)),
      );
    }
  }
  return centralMoments;
}
