import { MINUTE, SECOND } from "@/lib/base/time";

/**
 * The events on which fragments ask for news, and how often each comes while there is no stream and the visitor is
 * active. The stream tells only of games, so the slow one, which is for all else, comes by the clock in any case.
 */
export const PULSES = { pulse: 2000, "quick-pulse": 1250, "slow-pulse": 4000 };

/** How long to wait between polls, given how long ago the visitor or the page last did anything. */
export function pollDelay(base: number, idle: number): number {
  if (idle < 3 * MINUTE) return base;
  return idle < 15 * MINUTE ? 10 * SECOND : 30 * SECOND;
}
