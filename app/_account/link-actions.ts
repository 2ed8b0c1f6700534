"use server";

import { redirect } from "next/navigation";
import { confirmEmail } from "@/lib/accounts/mail-address";
import { requestReset, resetPassword } from "@/lib/accounts/reset";
import { unsubscribe } from "@/lib/notify/unsubscribe";
import { isRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";
import type { FormState } from "../_ui/form";
import { attempt, fieldsOf, noticeOf, refused, stay } from "../_web/act";
import { setSessionCookie } from "../_web/auth";
import { withQuery } from "../_web/paths";

export async function requestResetAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt((context) => requestReset(context, fields, scope().address));
  if (isRefusal(outcome)) return refused(outcome, fields);
  await stay("/forgot-password", { notice: "reset-requested" });
  return {};
}

export async function resetPasswordAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const session = await attempt((context) => resetPassword(context, fields));
  if (isRefusal(session)) return refused(session, fields);
  await setSessionCookie(session);
  redirect("/?notice=password-changed");
}

export async function confirmMailAction(form: FormData): Promise<void> {
  redirect(
    withQuery(
      "/",
      noticeOf(await attempt((context) => confirmEmail(context, fieldsOf(form))), "mail-confirmed"),
    ),
  );
}

export async function unsubscribeAction(form: FormData): Promise<void> {
  redirect(
    withQuery(
      "/",
      noticeOf(
        await attempt((context) => unsubscribe(context, String(fieldsOf(form).token))),
        "unsubscribed",
      ),
    ),
  );
}
