import { sum } from "@/lib/core/rules/dice";
import { fairRange, MISTAKE_KINDS, type MistakeKind, type Summary } from "@/lib/core/strategy/summary";

// What a profile's figures say, as a finding each.

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Each value averaged with those just before it. */
export function movingMean(values: readonly number[], span: number): number[] {
  return values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - span), index + 1)));
}

export interface Trend {
  readonly is: "steady" | "better" | "slipping";
  /** How many cards each of the two means is over. */
  readonly half: number;
  readonly before: number;
  readonly now: number;
}

/** Judged by points given up, which luck hardly moves, and only when the change stands out from the noise. */
export function trendOf(costs: readonly number[]): Trend | undefined {
  const half = Math.floor(costs.length / 2);
  if (half < 3) return undefined;
  const [earlier, later] = [costs.slice(-2 * half, -half), costs.slice(-half)];
  const [before, now] = [mean(earlier), mean(later)];
  const squares = sum([
    ...earlier.map((cost) => (cost - before) ** 2),
    ...later.map((cost) => (cost - now) ** 2),
  ]);
  const noise = Math.max(0.5, 2 * Math.sqrt(squares / (half * (half - 1))));
  return {
    is: Math.abs(now - before) <= noise ? "steady" : now < before ? "better" : "slipping",
    half,
    before,
    now,
  };
}

/** The kind of choice that costs most in a game, if any costs enough to show. */
export function costliestMistake({ costs, cards }: Summary): { kind: MistakeKind; cost: number } | undefined {
  return MISTAKE_KINDS.map((kind) => ({ kind, cost: (costs[kind] ?? 0) / cards }))
    .sort((a, b) => b.cost - a.cost)
    .find(({ cost }) => cost >= 0.05);
}

/** The faces that came up more or less often than fair dice usually give. */
export function oddFaces({ faces }: Summary): number[] {
  const { least, most } = fairRange(sum(faces));
  return faces.flatMap((count, index) => (count < least || count > most ? index + 1 : []));
}
