import { sum } from "@/lib/core/rules/dice";
import { fairRange, MISTAKE_KINDS, type MistakeKind, type Summary } from "@/lib/core/strategy/summary";
import { mean } from "@/lib/core/strategy/trend";

// What a profile's figures say, as a finding each.

/** Each value averaged with those just before it. */
export function movingMean(values: readonly number[], span: number): number[] {
  return values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - span), index + 1)));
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
