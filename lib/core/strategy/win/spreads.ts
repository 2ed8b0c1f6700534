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
const KNOTS = [0.15, 0.5, 0.85];

export function spreadAt(spreads: Int16Array, state: number): Spread {
  const deviation = spreads[2 * state]! / PER_POINT;
  const root = spreads[2 * state + 1]! / PER_POINT;
  return { variance: deviation * deviation, lean: root * root * root };
}

/**
 * Works backwards from the full card. Solving every upper total would take longer than the rest of the build,
 * so each set of boxes has a few solved, and the others lie between them by what their bonus is worth.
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
    for (let state = first; state < top; state++) spreads.copyWithin(2 * state, 2 * top, 2 * top + 2);
    if (totals.length === 0) continue;

    const knots = [
      { share: 0, spread: settled },
      ...[...new Set(KNOTS.map(nearest))].map((upper) => ({
        share: shareOf(upper),
        spread: solve(first + upper),
      })),
      { share: 1, spread: settled },
    ];
    for (const upper of totals) {
      const share = shareOf(upper);
      let at = 1;
      while (at < knots.length - 1 && knots[at]!.share < share) at++;
      const [low, high] = [knots[at - 1]!, knots[at]!];
      const way = Math.min(1, Math.max(0, (share - low.share) / (high.share - low.share) || 0));
      store(
        first + upper,
        low.spread.variance + way * (high.spread.variance - low.spread.variance),
        low.spread.lean + way * (high.spread.lean - low.spread.lean),
      );
    }
  }
  return spreads;
}
