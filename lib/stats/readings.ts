import { sum } from "@/lib/core/rules/dice";
import { fairRange, type MistakeKind, type Summary } from "@/lib/core/strategy/summary";
import { decimal, listOf } from "@/lib/words/format";

// What a profile's figures say, in a sentence each.

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Each value averaged with those just before it. */
export function movingMean(values: readonly number[], span: number): number[] {
  return values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - span), index + 1)));
}

/** Judged by points given up, which luck hardly moves, and only when the change stands out from the noise. */
export function readTrend(costs: readonly number[]): string {
  const half = Math.floor(costs.length / 2);
  if (half < 3) return "It takes six full cards to see a trend.";
  const [earlier, later] = [costs.slice(-2 * half, -half), costs.slice(-half)];
  const [before, now] = [mean(earlier), mean(later)];
  const squares = sum([
    ...earlier.map((cost) => (cost - before) ** 2),
    ...later.map((cost) => (cost - now) ** 2),
  ]);
  const noise = Math.max(0.5, 2 * Math.sqrt(squares / (half * (half - 1))));
  const verdict =
    Math.abs(now - before) <= noise ? "Holding steady" : now < before ? "Getting better" : "Slipping";
  return `${verdict}: ${decimal(now)} points a game given up over the last ${half} cards, against ${decimal(before)} over the ${half} before.`;
}

const MISTAKES: Readonly<Record<MistakeKind, string>> = {
  holding: "holding the wrong dice",
  "stopping-early": "scoring when another roll was worth more",
  "rolling-on": "rolling on when it was time to score",
  category: "choosing the wrong category",
  missing: "letting a deadline pass",
};

export function readMistakes({ costs, cards }: Summary): string {
  const [worst] = Object.entries(MISTAKES)
    .map(([kind, words]) => ({ words, cost: (costs[kind as MistakeKind] ?? 0) / cards }))
    .sort((a, b) => b.cost - a.cost);
  if (!worst || worst.cost < 0.05) return "No kind of choice has cost anything worth naming.";
  return `The costliest kind of choice is ${worst.words}, at ${decimal(worst.cost)} points a game.`;
}

export function readFaces({ faces }: Summary): string {
  const { least, most } = fairRange(sum(faces));
  const odd = faces.flatMap((count, index) => (count < least || count > most ? `${index + 1}s` : []));
  if (odd.length === 0) return "Every face is within the range that fair dice give.";
  return `The ${listOf(odd)} are outside the usual range. With fair dice that happens to about one player in twenty, and every game’s rolls can be verified.`;
}
