import { DAY } from "@/lib/base/time";

/** A rating counts as provisional before this many rated games. */
export const ESTABLISHED_AFTER = 5;

/** OpenSkill's estimate, scaled so that a newcomer has 1000. Unlike its cautious "ordinal", this never rises for coming last. */
export function shownRating(mu: number): number {
  return Math.round(mu * 40);
}

export const ALL_TIME = 0;

/** Weeks begin on Monday at 00:00 UTC. Time began on a Thursday. */
export function weekOf(time: number): number {
  return Math.floor((time + 3 * DAY) / (7 * DAY));
}
