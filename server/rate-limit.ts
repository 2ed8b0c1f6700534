import { LRUCache } from "lru-cache";
import { MINUTE } from "@/lib/base/time";
import type { Route } from "./routes";

/**
 * Counts each address's requests by the minute. It lives in memory, so that a flood costs no writes; each
 * server guards only itself, and nothing is lost when it forgets.
 */
export function rateLimit(perMinute: number): (address: string, route: Route, now: number) => boolean {
  const windows = new LRUCache<string, { used: number; until: number }>({ max: 20_000 });
  return (address, { isCheap }, now) => {
    let window = windows.get(address);
    if (!window || window.until <= now) windows.set(address, (window = { used: 0, until: now + MINUTE }));
    window.used += isCheap ? 1 : 10;
    return window.used <= perMinute * 10;
  };
}
