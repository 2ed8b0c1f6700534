import { setImmediate } from "node:timers/promises";

/** How long a loop may hold the event loop before others get it, in milliseconds. */
const SLICE = 4;
/** A turn of the event loop that is this short had nothing to do. */
const IDLE_TURN = 0.3;
/** On a server that is never idle, a loop goes on after this long all the same. */
const LONGEST_PAUSE = 40;

/** Waits until the requests that are under way are done. One turn would not do: a page needs a dozen. */
export async function yieldToEventLoop(): Promise<void> {
  const until = performance.now() + LONGEST_PAUSE;
  for (
    let began = 0, now = performance.now();
    now - began > IDLE_TURN && now < until;
    now = performance.now()
  ) {
    began = now;
    await setImmediate();
  }
}

/** For every loop that grows with stored data or input. Awaiting SQLite lets nobody else in, so this does. */
export async function* inSteps<T>(items: Iterable<T>): AsyncGenerator<T> {
  let began = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - began < SLICE) continue;
    await yieldToEventLoop();
    began = performance.now();
  }
}
