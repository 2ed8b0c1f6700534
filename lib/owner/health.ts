import { setTimeout as sleep } from "node:timers/promises";
import type { Census } from "@/db/queries/census";
import { backupState } from "@/lib/backups/state";
import type { Context } from "@/lib/base/context";
import { type Finding, fine, wrong } from "@/lib/base/finding";
import type { Outcome } from "@/lib/base/refusals";
import { DAY, SECOND } from "@/lib/base/time";
import { checkMail } from "./check-mail";
import {
  type Check,
  checkBackups,
  type CheckName,
  checkProvider,
  checkPush,
  checkReach,
  CHECKS,
  checkSettings,
  runCheck,
  writeFault,
} from "./checks";
import { describeJobs } from "./jobs";
import { asOwner, type Operator, perform } from "./operator";

/** A page cannot wait as long as the command does for a server that says nothing. */
const PAGE_WAITS = 5 * SECOND;
const TEST_MAIL_WAITS = 25 * SECOND;

export interface Health {
  readonly checks: readonly { readonly name: CheckName; readonly findings: readonly Finding[] }[];
  readonly failingJobs: readonly string[];
  readonly lastBackupAt?: number;
  /** Its players are those of the last seven days. */
  readonly census: Census;
}

function within(limit: number, check: Check): Promise<Finding[]> {
  const silent = [
    wrong(`No answer came within ${limit / SECOND} seconds. Check the address in its setting.`),
  ];
  return Promise.race([runCheck(check), sleep(limit, silent, { ref: false })]);
}

/** Unlike the command, it does not read the whole database for damage. Every backup does that. */
export function viewHealth(context: Context, operator: Operator): Promise<Outcome<Health>> {
  const { store, settings, machine, now } = context;
  return asOwner(context, operator, async () => {
    const backups = await backupState(context);
    const checks: Readonly<Record<CheckName, Check>> = {
      settings: () => checkSettings(settings),
      folder: machine.checkFolder,
      database: async () => [
        (await writeFault(store, "The database")) ?? fine("It answers, and can save a move."),
      ],
      backups: () => checkBackups(backups),
      reach: () => checkReach(settings),
      push: () => checkPush(settings),
      mail: () => checkMail(settings, undefined),
      provider: () => checkProvider(settings),
    };
    return {
      checks: await Promise.all(
        CHECKS.map(async (name) => ({ name, findings: await within(PAGE_WAITS, checks[name]) })),
      ),
      failingJobs: describeJobs(await store.jobs.failing()),
      lastBackupAt: backups.lastAt,
      census: await store.census.take(now() - 7 * DAY),
    };
  });
}

export function sendTestMail(
  context: Context,
  operator: Operator,
  { to }: { readonly to: string },
): Promise<Outcome<Finding[]>> {
  return perform(context, operator, "test-mail", async (log) => {
    await log();
    return within(TEST_MAIL_WAITS, () => checkMail(context.settings, to));
  });
}
