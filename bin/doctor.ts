import { type Finding, thrown } from "@/lib/base/finding";
import { readSettings, type Settings } from "@/lib/base/settings";
import { checkMail } from "@/lib/owner/check-mail";
import {
  type Check,
  type CheckName,
  checkProvider,
  checkPush,
  checkReach,
  CHECKS,
  checkSettings,
  runCheck,
} from "@/lib/owner/checks";
import { english } from "@/lib/words/words";
import { checkFolder } from "@/server/check-folder";
import { checkDatabase, checkStoredBackups } from "./doctor-database";
import { say } from "./terminal";

function report(name: CheckName, findings: readonly Finding[]): boolean {
  const subject = english.t(`owner.check.${name}`);
  say(...findings.map(({ state, text }) => `${state === "wrong" ? "WRONG" : "ok   "} ${subject}: ${text}`));
  return findings.every(({ state }) => state !== "wrong");
}

/** Prints its findings as it makes them, and says whether all is well. */
export async function doctor(environment: NodeJS.ProcessEnv, mailTo: string | undefined): Promise<boolean> {
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch (error) {
    return report("settings", [thrown(error)]);
  }
  const checks: Readonly<Record<CheckName, Check>> = {
    settings: () => checkSettings(settings),
    folder: () => checkFolder(settings),
    database: () => checkDatabase(settings),
    backups: () => checkStoredBackups(settings),
    reach: () => checkReach(settings),
    push: () => checkPush(settings),
    mail: () => checkMail(settings, mailTo),
    provider: () => checkProvider(settings),
  };
  const results: boolean[] = [];
  for (const name of CHECKS) results.push(report(name, await runCheck(checks[name])));
  return results.every(Boolean);
}
