/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Model } from "../model";
import { solvingOrder, totalsInPlay } from "../solver";
import { forEachOutcome } from "./outcomes";

/** The second and third central moments of the points still to come, in play for the best average. */
export interface Spread {
  readonly variance: number;
  readonly lean: number;
}

/** A table holds two entries for each state: the moments' square and cube root, in hundredths of a point. */
const PER_POINT = 100;

/** The upper totals that are solved are those whose bonus is worth nearest to these shares of it. */
const KNOTS = { low: 0.25, high: 0.75 };

/** Kept above 0, since it is divided by. */
function doubtOf(share: number): number {
  return Math.max(1e-3, share * (1 - share));
}

export function spreadAt(spreads: Int16Array, state: number): Spread {
  const deviation = spreads[2 * state]! / PER_POINT;
  const root = spreads[2 * state + 1]! / PER_POINT;
  return { variance: deviation * deviation, lean: root * root * root };
}

/**
 * Works backwards from the full card. Solving every upper total would take longer than the rest of the build,
 * so each set of boxes has three solved, and the others are placed by the share `q` of the bonus that they are
 * worth. What an open bonus adds to either moment is taken to be `q(1 - q)` times a straight line in `q`.
 */
export function solveSpreads(model: Model, table: Float32Array): Int16Array {
  const { width } = model;
  const bonus = model.rules.upperBonus?.points ?? 1;
  const upperBits = model.faces.reduce((bits, face, category) => (face ? bits | (1 << category) : bits), 0);
  const totalsByUpperBoxes = new Map<number, number[]>();
  const spreads = new Int16Array(2 * model.tableSize);

  function solve(state: number): Spread {
    let [variance, lean] = [0, 0];
    forEachOutcome({ model, table }, state, (chance, gain, next) => {
      const luck = gain + table[next]! - table[state]!;
      const later = spreadAt(spreads, next);
      variance += chance * (luck * luck + later.variance);
      lean += chance * (luck * luck * luck + 3 * luck * later.variance + later.lean);
    });
    return { variance, lean };
  }

  function store(state: number, variance: number, lean: number): void {
    spreads[2 * state] = Math.round(Math.sqrt(variance) * PER_POINT);
    spreads[2 * state + 1] = Math.round(Math.cbrt(lean) * PER_POINT);
  }

  for (const boxes of solvingOrder(model).flat()) {
    const totals = totalsByUpperBoxes.get(boxes & upperBits) ?? totalsInPlay(model, boxes).slice(0, -1);
    totalsByUpperBoxes.set(boxes & upperBits, totals);
    const [first, top] = [boxes * width, (boxes + 1) * width - 1];
    const shareOf = (upper: number): number => (table[first + upper]! - table[top]!) / bonus;
    const nearest = (share: number): number =>
      totals.reduce((a, b) => (Math.abs(shareOf(b) - share) < Math.abs(shareOf(a) - share) ? b : a));

    const settled = solve(top);
    store(top, settled.variance, settled.lean);
    for (let at = 2 * first; at < 2 * top; at++) spreads[at] = spreads[2 * top + (at & 1)]!;
    if (totals.length === 0) continue;

    const knotAt = (upper: number): Spread & { readonly share: number } => {
      const [share, { variance, lean }] = [shareOf(upper), solve(first + upper)];
      return {
        share,
        variance: (variance - settled.variance) / doubtOf(share),
        lean: (lean - settled.lean) / doubtOf(share),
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
          settled.variance + doubtOf(share) * (low.variance + way * (high.variance - low.variance)),
        ),
        settled.lean + doubtOf(share) * (low.lean + way * (high.lean - low.lean)),
      );
    }
  }
  return spreads;
}
