import { cardTotal } from "../rules/card";
import type { Card, RuleSet } from "../rules/rule-set";
import type { SeatState } from "../rules/state";

/** A seat's total before the first round and after each, bonuses included. */
export function runningTotals(rules: RuleSet, { turns }: Pick<SeatState, "turns">): number[] {
  let card: Card = {};
  let bonuses = 0;
  return [
    0,
    ...turns.map(
      ({ score, bonus }) =>
        cardTotal(rules, (card = { ...card, [score.category]: score.points })) + (bonuses += bonus),
    ),
  ];
}

/** How often one sole leader gave way to another, and from which round the last one led without a break. */
export function leadOf(totals: readonly (readonly number[])[]): { changes: number; since?: number } {
  const leaders = (totals[0] ?? []).map((_, round) => {
    const standing = totals.map((seat) => seat[round] ?? 0);
    const best = Math.max(...standing);
    return standing.indexOf(best) === standing.lastIndexOf(best) ? standing.indexOf(best) : undefined;
  });
  const sole = leaders.filter((leader) => leader !== undefined);
  const last = leaders.at(-1);
  return {
    changes: sole.filter((leader, index) => index > 0 && leader !== sole[index - 1]).length,
    since: last === undefined ? undefined : leaders.findLastIndex((leader) => leader !== last) + 1,
  };
}
