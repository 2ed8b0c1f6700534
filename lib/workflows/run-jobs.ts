import { type Claim, type ClaimedJob, NO_FAILURES } from "@/db/queries/jobs";
import { makeDailyBackup } from "@/lib/backups/daily";
import { type Context, newId } from "@/lib/base/context";
import { yieldToEventLoop } from "@/lib/base/event-loop";
import type { JobKind, Postponed, Payloads } from "@/lib/base/job";
import { loggable } from "@/lib/base/loggable";
import { ServiceFault } from "@/lib/base/service-fault";
import { backupsKept, type Settings } from "@/lib/base/settings";
import { DAY, MINUTE, SECOND } from "@/lib/base/time";
import { closeChatDay } from "@/lib/clubs/chat";
import { noteEndedGame } from "@/lib/clubs/games";
import { watchLeague } from "@/lib/clubs/rounds";
import { closeDailyGame } from "@/lib/daily/play";
import { sendConfirmation, sendResetLinks, warnOfNewAddress } from "@/lib/notify/account-mails";
import { postToChat } from "@/lib/notify/chat-posts";
import { mailAlerts } from "@/lib/notify/mail-alerts";
import { pushAlert } from "@/lib/notify/push";
import { routeAlert } from "@/lib/notify/route-alert";
import { enforceDeadline, warnOfDeadline } from "@/lib/play/deadlines";
import { welcomeBack } from "@/lib/play/holidays";
import { seatBotForRival } from "@/lib/play/rival";
import { playWaitingBots } from "@/lib/play/waiting-bots";
import { studyAllGames } from "@/lib/practice/study";
import { tallyGames } from "@/lib/stats/tally";

/** A running job keeps extending it. After it, the job of a process that died is free again. */
const LEASE = 2 * MINUTE;
const AT_ONCE = 8;
const FIRST_WAIT = 10 * SECOND;
const LONGEST_WAIT = 15 * MINUTE;
/** Five days of trying, as RFC 5321 asks for mail. Counted in attempts, so that time without a server is not. */
const MOST_FAILURES = Math.ceil(Math.log2(LONGEST_WAIT / FIRST_WAIT)) + (5 * DAY) / LONGEST_WAIT;

/** Gets the payloads of one batch. It checks for itself that they still apply, and throws to be tried again. */
type JobHandler<Payload> = (
  context: Context,
  first: Payload,
  ...more: Payload[]
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Most handlers have nothing to return.
) => Promise<Postponed | void>;

// In the order in which one kind leads to another.
const HANDLERS: { readonly [Kind in JobKind]: JobHandler<Payloads[Kind]> } = {
  "deadline-warning": warnOfDeadline,
  deadline: enforceDeadline,
  "daily-close": closeDailyGame,
  "rival-bot": seatBotForRival,
  bots: playWaitingBots,
  study: studyAllGames,
  tally: tallyGames,
  "holiday-end": welcomeBack,
  "club-game": noteEndedGame,
  league: watchLeague,
  "chat-day": closeChatDay,
  "chat-post": postToChat,
  backup: makeDailyBackup,
  alert: routeAlert,
  "push-alert": pushAlert,
  "mail-alert": mailAlerts,
  "confirm-mail": sendConfirmation,
  "new-address-mail": warnOfNewAddress,
  "reset-mail": sendResetLinks,
};

/** Where servers share a database, one that keeps no backups leaves them to the one that does. */
export function jobKindsOf(settings: Settings): JobKind[] {
  const leavesBackups = settings.DATABASE_URL !== undefined && backupsKept(settings) === 0;
  return (Object.keys(HANDLERS) as JobKind[]).filter((kind) => kind !== "backup" || !leavesBackups);
}

/** Runs all that is due by the context's clock. Any number of processes may do so at once. */
export async function runDueJobs(
  context: Context,
  kinds: readonly JobKind[] = jobKindsOf(context.settings),
  signal?: AbortSignal,
): Promise<void> {
  for (const kind of kinds) {
    while (!signal?.aborted) {
      const batches = await context.store.jobs.dueBatches(kind, context.now(), AT_ONCE);
      if (batches.length === 0) break;
      await Promise.all(batches.map((batch) => run(context, kind, batch)));
      await yieldToEventLoop();
    }
  }
}

async function run(context: Context, kind: JobKind, batch: string): Promise<void> {
  const { jobs } = context.store;
  const claim = { batch, lease: newId(context) };
  const claimed = await jobs.claim(claim, context.now(), context.now() + LEASE);
  if (claimed.length === 0) return;

  const extending = setInterval(() => {
    jobs.extend(claim, context.now() + LEASE).catch((error: unknown) => {
      context.log.warn({ kind, err: error }, "a running job's lease was not extended");
    });
  }, LEASE / 4);
  try {
    await attempt(context, kind, claim, claimed);
  } finally {
    clearInterval(extending);
  }
}

async function attempt(
  context: Context,
  kind: JobKind,
  claim: Claim,
  claimed: readonly ClaimedJob[],
): Promise<void> {
  const { jobs } = context.store;
  const [first, ...more] = claimed.map((row) => row.payload);
  let later;
  try {
    // Only `job` writes payloads, each under its own kind.
    later = await (HANDLERS[kind] as JobHandler<unknown>)(context, first, ...more);
  } catch (error) {
    // One job may have spoilt it for the others, so each gets a try alone.
    if (more.length > 0 && !(error instanceof ServiceFault))
      for (const row of claimed) await attempt(context, kind, claim, [row]);
    else for (const row of claimed) await noteFailure(context, kind, claim, row, error);
    return;
  }
  if (later)
    for (const { key } of claimed) await jobs.release(claim, key, { ...NO_FAILURES, runAt: later.runAt });
  else
    await jobs.finish(
      claim,
      claimed.map(({ key }) => key),
    );
}

async function noteFailure(
  { store, log, now }: Context,
  kind: JobKind,
  claim: Claim,
  row: ClaimedJob,
  err: unknown,
): Promise<void> {
  // It only came along with its batch, and keeps its own time and all its attempts.
  if (row.runAt > now()) return store.jobs.release(claim, row.key, {});
  const failures = row.failures + 1;
  // Every later backup hangs on this one job.
  const isSetAside = failures > MOST_FAILURES && kind !== "backup";
  if (isSetAside) log.error({ kind, failures, err }, "job was set aside: see `mini-dice jobs`");
  else log.warn({ kind, failures, err }, "job failed and will be tried again");
  await store.jobs.release(claim, row.key, {
    runAt: now() + Math.min(FIRST_WAIT * 2 ** row.failures, LONGEST_WAIT),
    failures,
    lastError: loggable(err).message.slice(0, 500),
    setAsideAt: isSetAside ? now() : null,
  });
}
