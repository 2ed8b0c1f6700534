/** So many of a member's daily games count in a month, so that a weekend off loses nothing. */
export const BEST_DAYS = 15;

export function bestDays(totals: readonly number[]): number[] {
  return totals.toSorted((a, b) => b - a).slice(0, BEST_DAYS);
}
