import { MINUTE, SECOND } from "@/lib/base/time";

/**
 * What a fragment can follow: the viewer's games, the page's game, or anything else, of which the event stream says
 * nothing. It polls at the DOM event `trigger`, which without a stream comes `every` so often. Open tabs outlive an
 * upgrade and get the new release's fragments, so the triggers' names must stay.
 */
export const POLLS = {
  mine: { trigger: "pulse", every: 2000 },
  game: { trigger: "quick-pulse", every: 1250 },
  other: { trigger: "slow-pulse", every: 4000 },
} as const;
export type Poll = keyof typeof POLLS;

/** The DOM event at which a board's talk is fetched. */
export const TALK_TRIGGER = "talk-pulse";

/** How long to wait between polls, given how long ago the visitor or the page last did anything. */
export function pollDelay(base: number, idle: number): number {
  if (idle < 3 * MINUTE) return base;
  return idle < 15 * MINUTE ? 10 * SECOND : 30 * SECOND;
}
