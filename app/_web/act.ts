import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect, unstable_rethrow } from "next/navigation";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Fields } from "./fields";
import { isRefusal, type Outcome, type Refusal, refuse, wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";
import type { FormState } from "../_ui/form";
import { currentViewer } from "./auth";
import { withQuery } from "./paths";

export function fieldsOf(form: FormData): Fields {
  return Object.fromEntries(
    [...new Set(form.keys())].map((name) => {
      const values = form.getAll(name).filter((value) => typeof value === "string");
      return [name, values.length > 1 ? values : values[0]];
    }),
  );
}

/** Runs a use case for an action. A fault becomes a refusal, since a throw would show as a bare error page. */
export async function attempt<T>(useCase: (context: Context) => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const request = scope();
  request.acted = true;
  try {
    return await useCase(request.context);
  } catch (error) {
    unstable_rethrow(error);
    request.context.log.error({ err: error }, "action failed");
    request.flash.set("notice", "not-saved");
    return refuse("not-saved");
  }
}

/** The same for someone signed in. Anyone else is sent to sign in, and from there to `returnTo`. */
export function attemptAsViewer<T>(
  returnTo: string,
  useCase: (context: Context, viewer: Viewer) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return attempt(async (context) => {
    const viewer = await currentViewer();
    if (!viewer) redirect(withQuery("/sign-in", { next: returnTo, notice: "sign-in-needed" }));
    return useCase(context, viewer);
  });
}

export type Flash = Readonly<Record<string, string | undefined>>;

export function noticeOf(outcome: unknown, success?: string): Flash {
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
  const faults = Object.entries(refusal.fields ?? { "": refusal.refused });
  const typed = Object.entries(fields).filter(([name]) => !name.startsWith("$") && !/password/i.test(name));
  return {
    errors: Object.fromEntries(
      faults.map(([field, code]) => [
        field,
        `${refusal.about ? `“${refusal.about}”: ` : ""}${wordRefusal(code)}`,
      ]),
    ),
    values: Object.fromEntries(typed.map(([name, value]) => [name, String(value ?? "")])),
  };
}
