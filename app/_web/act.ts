import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import type { Confirmation } from "@/lib/words/words";
import { scope } from "@/server/scope";
import { sessionIdOfCookie } from "./cookies";
import { ANY_SESSION, type Fields, parseFields } from "./fields";
import type { FormState } from "./form-state";
import { withQuery } from "./paths";
import { words } from "./visit";

/** Runs an action's work. A fault becomes a refusal, since a throw would show as a bare error page. */
async function faultAsRefusal<T>(work: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const request = scope();
  request.acted = true;
  try {
    return await work();
  } catch (error) {
    unstable_rethrow(error);
    request.context.log.error({ err: error }, "action failed");
    request.flash.set("notice", "not-saved");
    return refuse("not-saved");
  }
}

/** With the session, so that nobody's form can pass for another's, unless the form itself opens that session. */
async function submissionOf(fields: Fields): Promise<string | undefined> {
  if (!fields.once) return undefined;
  const sessionId = String(fields.once).startsWith(ANY_SESSION) ? undefined : await sessionIdOfCookie();
  return JSON.stringify([fields, sessionId]);
}

/** Parses a form into its command, and gives that to a use case. */
export function attempt<Command, T>(
  schema: z.ZodType<Command>,
  fields: Fields,
  useCase: (context: Context, command: Command, address: string) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return faultAsRefusal(async () => {
    const command = parseFields(schema, fields);
    return isRefusal(command)
      ? command
      : useCase(
          { ...scope().context, language: words().language, submission: await submissionOf(fields) },
          command,
          scope().address,
        );
  });
}

export type ViewerUseCase<Command, T> = (
  context: Context,
  viewer: Viewer,
  command: Command,
  address: string,
) => Promise<Outcome<T>>;

/** The same for someone signed in. Anyone else is sent to sign in, and from there to `returnTo`. */
export function attemptAsViewer<Command, T>(
  returnTo: string,
  schema: z.ZodType<Command>,
  fields: Fields,
  useCase: ViewerUseCase<Command, T>,
): Promise<Outcome<T>> {
  return faultAsRefusal(async () => {
    const viewer = await scope().viewer();
    if (!viewer) redirect(withQuery("/sign-in", { next: returnTo, notice: "sign-in-needed" }));
    return attempt(schema, fields, (context, command, address) => useCase(context, viewer, command, address));
  });
}

export type Flash = Readonly<Record<string, string | undefined>>;

export function noticeOf(outcome: unknown, success?: Confirmation): Flash {
  return { notice: isRefusal(outcome) ? outcome.refused : success };
}

/**
 * Ends an action on the page it came from. Without JavaScript that is a redirect, so that a refresh repeats
 * nothing; with it, a redirect would drop focus and jump, so the page is rendered again in place.
 */
export async function stay(path: string, flash: Flash = {}, anchor = ""): Promise<void> {
  const target = withQuery(path, flash);
  if (!(await headers()).has("next-action")) redirect(target + anchor);
  scope().flash = new URLSearchParams(target.slice(path.length));
  refresh();
}

/** What a form needs to show a refusal beside its fields. Passwords are never sent back. */
export function refused(refusal: Refusal, fields: Fields): FormState {
  const { t } = words();
  const faults = Object.entries(refusal.fields ?? { "": refusal.refused });
  const typed = Object.entries(fields).filter(([name]) => !name.startsWith("$") && !/password/i.test(name));
  return {
    errors: Object.fromEntries(
      faults.map(([field, code]) => [
        field,
        refusal.about
          ? t("common.about", { about: refusal.about, problem: t(`refusal.${code}`) })
          : t(`refusal.${code}`),
      ]),
    ),
    values: Object.fromEntries(typed.map(([name, value]) => [name, String(value ?? "")])),
  };
}
