import { setImmediate } from "node:timers/promises";

/** For each step of a long loop. SQLite never yields by itself, and requests must not wait for the whole of it. */
export function giveWay(): Promise<void> {
  return setImmediate();
}
