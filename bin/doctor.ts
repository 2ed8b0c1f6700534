import { readSettings, type Settings, warningsAbout } from "@/lib/base/settings";
import { checkDatabase } from "./doctor-database";
import { type Finding, fine, thrown, wrong } from "./doctor-finding";
import { checkFolder } from "./doctor-folder";
import { checkMail } from "./doctor-mail";
import { checkProvider } from "./doctor-provider";
import { say } from "./terminal";

function checkSettings(settings: Settings): Finding[] {
  const problems = warningsAbout(settings);
  if (settings.DATABASE_URL && !settings.AUTH_SECRET)
    problems.push("DATABASE_URL needs an AUTH_SECRET, the same on every server");
  return problems.length > 0 ? problems.map((problem) => wrong(`${problem}.`)) : [fine("All are valid.")];
}

function report(subject: string, findings: readonly Finding[]): boolean {
  say(...findings.map(({ isWrong, text }) => `${isWrong ? "WRONG" : "ok   "} ${subject}: ${text}`));
  return findings.every(({ isWrong }) => !isWrong);
}

/** Prints its findings as it makes them, and says whether all is well. One that is wrong stops no other check. */
export async function doctor(environment: NodeJS.ProcessEnv, mailTo: string | undefined): Promise<boolean> {
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch (error) {
    return report("Settings", [thrown(error)]);
  }
  const checks: Readonly<Record<string, (settings: Settings) => Finding[] | Promise<Finding[]>>> = {
    Settings: checkSettings,
    "Data folder": checkFolder,
    Database: checkDatabase,
    Mail: () => checkMail(settings, mailTo),
    Provider: checkProvider,
  };
  const results: boolean[] = [];
  for (const [subject, check] of Object.entries(checks)) {
    const findings = await Promise.resolve(settings)
      .then(check)
      .catch((error: unknown) => [thrown(error)]);
    results.push(report(subject, findings));
  }
  return results.every(Boolean);
}
