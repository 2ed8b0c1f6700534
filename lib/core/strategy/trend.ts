import { sum } from "../rules/dice";

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export interface Trend {
  readonly is: "steady" | "better" | "slipping";
  /** How many cards each of the two means is over. */
  readonly half: number;
  readonly before: number;
  readonly now: number;
}

/**
 * Judged by points given up, which luck hardly moves, and only when the change stands out from the noise by so many
 * standard errors. The oldest cost comes first.
 */
export function trendOf(costs: readonly number[], errors = 2): Trend | undefined {
  const half = Math.floor(costs.length / 2);
  if (half < 3) return undefined;
  const [earlier, later] = [costs.slice(-2 * half, -half), costs.slice(-half)];
  const [before, now] = [mean(earlier), mean(later)];
  const squares = sum([
    ...earlier.map((cost) => (cost - before) ** 2),
    ...later.map((cost) => (cost - now) ** 2),
  ]);
  const noise = Math.max(0.5, errors * Math.sqrt(squares / (half * (half - 1))));
  return {
    is: Math.abs(now - before) <= noise ? "steady" : now < before ? "better" : "slipping",
    half,
    before,
    now,
  };
}
