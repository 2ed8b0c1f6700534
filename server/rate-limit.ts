import { LRUCache } from "lru-cache";
import { MINUTE } from "@/lib/base/time";

/** Polls and files are cheap, and an open tab sends a steady stream of them. */
const CHEAP = /^\/(poll|_next\/static)\//;

/**
 * Counts each address's requests by the minute. It lives in memory, so that a flood costs no writes; each
 * server guards only itself, and nothing is lost when it forgets.
 */
export function rateLimit(perMinute: number): (address: string, path: string, now: number) => boolean {
  const windows = new LRUCache<string, { used: number; until: number }>({ max: 20_000 });
  return (address, path, now) => {
    let window = windows.get(address);
    if (!window || window.until <= now) windows.set(address, (window = { used: 0, until: now + MINUTE }));
    window.used += CHEAP.test(path) ? 1 : 10;
    return window.used <= perMinute * 10;
  };
}
