import { type Context, newId } from "@/lib/base/context";
import { giveWay } from "@/lib/base/give-way";
import type { JobKind, Later, Payloads } from "@/lib/base/job";
import { MINUTE, SECOND } from "@/lib/base/time";
import { sendConfirmation, sendResetLinks } from "@/lib/notify/account-mails";
import { mailAlerts } from "@/lib/notify/mail-alerts";
import { pushAlert } from "@/lib/notify/push";
import { routeAlert } from "@/lib/notify/route";
import { enforceDeadline, warnOfDeadline } from "@/lib/play/deadlines";
import { tallyGames } from "@/lib/stats/tally";

/** Longer than any job takes. After it, the job of a process that died is free again. */
const LEASE = 2 * MINUTE;
const AT_ONCE = 8;

/** Gets the payloads of one batch. It checks for itself that they still apply, and throws to be tried again. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Most handlers have nothing to return.
type Handler<Payload> = (context: Context, first: Payload, ...more: Payload[]) => Promise<Later | void>;

// In the order in which one kind leads to another.
const HANDLERS: { readonly [Kind in JobKind]: Handler<Payloads[Kind]> } = {
  "deadline-warning": warnOfDeadline,
  deadline: enforceDeadline,
  tally: tallyGames,
  alert: routeAlert,
  "push-alert": pushAlert,
  "mail-alert": mailAlerts,
  "confirm-mail": sendConfirmation,
  "reset-mail": sendResetLinks,
};

export const JOB_KINDS = Object.keys(HANDLERS) as JobKind[];

/** Runs all that is due by the context's clock. Any number of processes may do so at once. */
export async function tick(
  context: Context,
  kinds: readonly JobKind[] = JOB_KINDS,
  signal?: AbortSignal,
): Promise<void> {
  for (const kind of kinds) {
    while (!signal?.aborted) {
      const batches = await context.store.jobs.dueBatches(kind, context.now(), AT_ONCE);
      if (batches.length === 0) break;
      await Promise.all(batches.map((batch) => run(context, kind, batch)));
      await giveWay();
    }
  }
}

async function run(context: Context, kind: JobKind, batch: string): Promise<void> {
  const { jobs } = context.store;
  const claim = { batch, lease: newId(context) };
  const claimed = await jobs.claim(claim, context.now(), context.now() + LEASE);
  if (claimed.length === 0) return;
  const failures = Math.max(...claimed.map((row) => row.failures));
  const [first, ...more] = claimed.map((row) => row.payload);

  try {
    // Only `job` writes payloads, each under its own kind.
    const later = await (HANDLERS[kind] as Handler<unknown>)(context, first, ...more);
    await (later ? jobs.postpone(claim, later.runAt, failures) : jobs.finish(claim));
  } catch (error) {
    context.log.warn({ kind, failures: failures + 1, err: error }, "job failed and will be tried again");
    await jobs.postpone(claim, context.now() + backOff(failures), failures + 1);
  }
}

function backOff(failures: number): number {
  return Math.min(10 * SECOND * 2 ** failures, 15 * MINUTE);
}
