import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * With memory to spare, V8 lets garbage grow to four times what is in use. Node does not document this flag, but its
 * own options set only a ceiling, at which the process dies.
 */
export function tuneGarbageCollector(): void {
  setFlagsFromString("--heap-growing-percent=100");
}

/** For a thread that has let go of shared memory. V8 does not count that, so it would be in no hurry to free it. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}
