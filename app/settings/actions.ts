"use server";

import { redirect } from "next/navigation";
import { changePassword, savePreferences, signOutEverywhere } from "@/lib/accounts/account";
import { changeEmail } from "@/lib/accounts/mail-address";
import { deleteOwnAccount } from "@/lib/workflows/remove-account";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Fields } from "../_web/fields";
import { localPath } from "@/lib/base/local-path";
import { subscribe, unsubscribeDevice } from "@/lib/notify/subscribe";
import { setBlocked } from "@/lib/play/blocks";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { scope } from "@/server/scope";
import type { FormState } from "../_ui/form";
import { attemptAsViewer, fieldsOf, noticeOf, refused, stay } from "../_web/act";
import { clearSessionCookie } from "../_web/auth";
import { withQuery } from "../_web/paths";

const PATH = "/settings";

type UseCase<T> = (context: Context, viewer: Viewer, fields: Fields, address: string) => Promise<Outcome<T>>;

async function save<T>(
  form: FormData,
  useCase: UseCase<T>,
  then: (done: T) => Promise<void>,
): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsViewer(PATH, (context, viewer) =>
    useCase(context, viewer, fields, scope().address),
  );
  if (isRefusal(outcome)) return refused(outcome, fields);
  await then(outcome);
  return {};
}

function confirm(section: string, notice: string): Promise<void> {
  return stay(PATH, { notice, in: section }, `#${section}`);
}

export async function savePreferencesAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, savePreferences, () => confirm("preferences", "saved"));
}

export async function subscribeAction(form: FormData): Promise<FormState> {
  return save(form, subscribe, () => confirm("push", "saved"));
}

export async function unsubscribeDeviceAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, unsubscribeDevice, () => confirm("push", "saved"));
}

export async function changeEmailAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, changeEmail, ({ isSent }) => confirm("mail", isSent ? "confirmation-sent" : "saved"));
}

export async function changePasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, changePassword, () => confirm("password", "password-changed"));
}

async function leave(notice: string): Promise<void> {
  await clearSessionCookie();
  redirect(withQuery("/", { notice }));
}

export async function signOutEverywhereAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, signOutEverywhere, () => leave("signed-out-everywhere"));
}

export async function deleteAccountAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, deleteOwnAccount, () => leave("account-deleted"));
}

export async function blockAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const path = localPath(fields.from).replace(/[?#].*/, "");
  const outcome = await attemptAsViewer(path, (context, viewer) => setBlocked(context, viewer, fields));
  await stay(path, noticeOf(outcome, fields.blocked === "yes" ? "blocked" : "unblocked"));
}
