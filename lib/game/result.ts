export const RESULTS = ["won", "tied", "lost", "solo"] as const;
/** "tied" is a shared first place, which counts as a win too. */
export type Result = (typeof RESULTS)[number];

export function resultOf(ranks: readonly (number | null)[], seat: number): Result {
  if (ranks.length === 1) return "solo";
  if (ranks[seat] !== 1) return "lost";
  return ranks.filter((rank) => rank === 1).length > 1 ? "tied" : "won";
}
