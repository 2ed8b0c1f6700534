import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "@/lib/base/context";
import { HOUR, SECOND } from "@/lib/base/time";
import { sweepGuests } from "@/lib/workflows/guests";
import { JOB_KINDS, tick } from "@/lib/workflows/tick";
import { noteUptime } from "@/lib/workflows/uptime";

/**
 * Runs jobs until the function it returns is called. Each kind has its own loop, so that a mail server
 * that hangs holds up nothing but mail.
 */
export function startTicker(context: Context): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(every: number, work: () => Promise<void>): Promise<void> {
    let wasFailing = false;
    while (!signal.aborted) {
      wasFailing = await work().then(
        () => false,
        (error: unknown) => {
          if (!wasFailing) context.log.error({ err: error }, "background work is failing");
          return true;
        },
      );
      await sleep(every, undefined, { signal }).catch(() => undefined);
    }
  }

  const loops = [
    repeat(HOUR, () => context.store.upkeep.deleteExpired(context.now())),
    repeat(HOUR, () => sweepGuests(context)),
    ...JOB_KINDS.map((kind) =>
      // Statistics follow closely, since a player goes from the last move straight to the result.
      repeat(kind === "tally" ? SECOND / 10 : SECOND, async () => {
        if (kind.startsWith("deadline")) await noteUptime(context);
        await tick(context, [kind], signal);
      }),
    ),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
