import { setFlagsFromString } from "node:v8";

/**
 * With memory to spare, V8 lets garbage grow to four times what is in use. Node does not document this flag, but its
 * own options set only a ceiling, at which the process dies.
 */
export function tuneGarbageCollector(): void {
  setFlagsFromString("--heap-growing-percent=100");
}
