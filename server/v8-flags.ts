import { setFlagsFromString } from "node:v8";

/** Node does not document these. `npm run bench -- tuning` shows what each gains. */
export function tuneGarbageCollector(): void {
  // With memory to spare, V8 lets garbage grow to four times what is in use. The documented options set only a
  // ceiling, at which the process dies.
  setFlagsFromString("--heap-growing-percent=100");
  // A page's garbage is too little to share out: waking the other threads costs more than they save.
  setFlagsFromString("--no-parallel-scavenge");
}
