import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "@/lib/base/context";
import { outageLog } from "./outage";

/** However often it is woken, a loop pauses this long, so that a busy server is not kept busier by it. */
const MIN_PAUSE = 50;

export interface Loop {
  /** Has the work done again soon. A call during the work counts for the next round. */
  readonly wake: () => void;
  readonly ended: Promise<void>;
}

/** Does background work again and again, until the signal. */
export function startLoop(
  { log }: Context,
  every: number,
  signal: AbortSignal,
  work: () => Promise<unknown>,
): Loop {
  let alarm = new AbortController();
  const wake = (): void => alarm.abort();
  signal.addEventListener("abort", wake);

  async function run(): Promise<void> {
    const outage = outageLog(log, "background work");
    while (!signal.aborted) {
      alarm = new AbortController();
      await work().then(outage.worked, outage.failed);
      await Promise.allSettled([sleep(MIN_PAUSE), sleep(every, undefined, { signal: alarm.signal })]);
    }
  }
  return { wake, ended: run() };
}
