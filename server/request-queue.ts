import { setImmediate as nextTick } from "node:timers/promises";

/**
 * Starts one request per event-loop tick. A page takes several ticks, so a burst that started at once would be all
 * half-rendered together and fill the heap. No request holds a slot, so a slow one blocks no other.
 */
export function requestQueue(): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    const mine = last;
    last = mine.then(() => nextTick());
    return mine;
  };
}
