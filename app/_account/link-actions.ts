"use server";

import { redirect } from "next/navigation";
import { confirmEmail } from "@/lib/accounts/mail-address";
import { requestReset, resetPassword } from "@/lib/accounts/reset";
import { isRefusal } from "@/lib/base/refusals";
import { unsubscribe } from "@/lib/notify/mail-unsubscribe";
import { attempt, noticeOf, refused, stay } from "../_web/act";
import { enterWithPass, enterWithPassword } from "../_web/auth";
import { fieldsOf } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { onwardPath, withQuery } from "../_web/paths";
import { resetForm, resetRequestForm, tokenForm } from "./forms";

export async function requestResetAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt(resetRequestForm, fields, requestReset);
  if (isRefusal(outcome)) return refused(outcome, fields);
  await stay("/forgot-password", { notice: "reset-requested", next: onwardPath(fields.next) });
  return {};
}

export async function resetPasswordAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt(resetForm, fields, async (context, command, address) => {
    const entered = await enterWithPass(context, await resetPassword(context, command));
    // The first half of a double tap uses the link up, and the new password then works.
    return isRefusal(entered) && isRefusal(await enterWithPassword(context, command, address))
      ? entered
      : null;
  });
  if (isRefusal(outcome)) return refused(outcome, fields);
  redirect(onwardPath(fields.next) ?? "/?notice=password-changed");
}

export async function confirmMailAction(form: FormData): Promise<void> {
  const outcome = await attempt(tokenForm, fieldsOf(form), (context, { token }) =>
    confirmEmail(context, token),
  );
  redirect(withQuery("/", noticeOf(outcome, "mail-confirmed")));
}

export async function unsubscribeAction(form: FormData): Promise<void> {
  const outcome = await attempt(tokenForm, fieldsOf(form), (context, { token }) =>
    unsubscribe(context, token),
  );
  redirect(withQuery("/", noticeOf(outcome, "unsubscribed")));
}
