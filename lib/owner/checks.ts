// What `mini-dice doctor` and the owner's Health page both look at.
import type { Store } from "@/db/store";
import { CALLBACK_PATH, tryClient } from "@/lib/accounts/oidc";
import { failureOf } from "@/lib/accounts/oidc-failure";
import type { BackupState } from "@/lib/backups/state";
import { type Finding, fine, limited, thrown, wrong } from "@/lib/base/finding";
import { loggable } from "@/lib/base/loggable";
import { listensOnlyHere, reachOf } from "@/lib/base/reach";
import { providerOf, type Settings, warningsAbout } from "@/lib/base/settings";

/** In the order in which they are made. */
export const CHECKS = [
  "settings",
  "folder",
  "database",
  "backups",
  "reach",
  "push",
  "mail",
  "provider",
] as const;
export type CheckName = (typeof CHECKS)[number];
export type Check = () => Finding[] | Promise<Finding[]>;

/** One that throws has found something wrong, and stops no other. */
export async function runCheck(check: Check): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [thrown(error)];
  }
}

export function checkSettings(settings: Settings): Finding[] {
  const problems = warningsAbout(settings);
  if (settings.DATABASE_URL && !settings.AUTH_SECRET)
    problems.push("DATABASE_URL needs an AUTH_SECRET, the same on every server");
  return problems.length > 0 ? problems.map((problem) => wrong(`${problem}.`)) : [fine("All are valid.")];
}

/** Nothing, if the database takes a write. */
export function writeFault(store: Store, name: string): Promise<Finding | undefined> {
  return store.tryWriting().then(
    () => undefined,
    (error: unknown) =>
      wrong(`${name} takes no writes (${loggable(error).message}). Check that its disk is not full.`),
  );
}

export function checkBackups({ kept, lastAt, failure }: BackupState): Finding[] {
  if (kept === 0) return [limited("Off. Set BACKUPS_KEPT=7 to have one made every day.")];
  const last =
    lastAt === undefined
      ? "None has been made yet."
      : `The last one is from ${new Date(lastAt).toISOString().slice(0, 16).replace("T", " ")} UTC.`;
  return [
    failure === undefined
      ? fine(`One a day, and ${kept} are kept. ${last}`)
      : wrong(`The latest try failed: ${failure} ${last}`),
  ];
}

const GO_PUBLIC =
  "For friends elsewhere, put a proxy with HTTPS in front and set PUBLIC_URL (docs/hosting.md).";

/** Goes by the settings, since a server cannot tell from the inside what a firewall or a router lets through. */
export function checkReach({ PUBLIC_URL, HOST }: Settings): Finding[] {
  if (PUBLIC_URL) {
    const reach = reachOf(new URL(PUBLIC_URL).hostname);
    return [
      reach === "internet"
        ? fine(
            `Links lead to ${PUBLIC_URL}. To be sure that others get through, open it on a phone without Wi-Fi.`,
          )
        : limited(`Links lead to ${PUBLIC_URL}, which only this ${reach} can open. ${GO_PUBLIC}`),
    ];
  }
  return [
    limited(
      listensOnlyHere(HOST)
        ? `Only this machine can open the server. For your local network, set HOST=0.0.0.0. ${GO_PUBLIC}`
        : `Your local network can open the server by this machine's address. Use that address yourself too, since invitations carry the one that you use. ${GO_PUBLIC}`,
    ),
  ];
}

export function checkPush({ PUBLIC_URL }: Settings): Finding[] {
  return [
    PUBLIC_URL?.startsWith("https:")
      ? fine("Browsers can turn it on, as PUBLIC_URL has HTTPS.")
      : limited(
          "Phones offer push alerts only over HTTPS. Serve that, and set PUBLIC_URL to the https address.",
        ),
  ];
}

export async function checkProvider(settings: Settings): Promise<Finding[]> {
  const provider = providerOf(settings);
  if (!provider) return [limited("Off, as OIDC_ISSUER is not set.")];
  const origin = settings.PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}`;
  return tryClient(provider, origin).then(
    () => [
      fine(
        `It answers, and does not refuse the client. Its redirect address must be ${origin}${CALLBACK_PATH}`,
      ),
    ],
    (error: unknown) => [wrong(failureOf(error).message)],
  );
}
