"use server";

import { redirect } from "next/navigation";
import type { z } from "zod";
import { changePassword, hasJustSignedOut, savePreferences, signOutEverywhere } from "@/lib/accounts/account";
import { renameGuest } from "@/lib/accounts/guests";
import { unlinkIdentity } from "@/lib/accounts/identities";
import { changeEmail } from "@/lib/accounts/mail-address";
import { localPath } from "@/lib/base/local-path";
import { isRefusal } from "@/lib/base/refusals";
import { subscribe, unsubscribeDevice } from "@/lib/notify/push-subscriptions";
import { setBlocked } from "@/lib/moderation/blocks";
import type { Confirmation } from "@/lib/words/words";
import { deleteOwnAccount } from "@/lib/workflows/remove-account";
import { attempt, attemptAsViewer, noticeOf, refused, stay, type ViewerUseCase } from "../_web/act";
import { clearSessionCookie } from "../_web/auth";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { withQuery } from "../_web/paths";
import { visit } from "../_web/visit";
import {
  blockForm,
  deleteForm,
  emailForm,
  guestNameForm,
  passwordForm,
  preferencesForm,
  subscriptionForm,
  tableForm,
} from "./forms";

const PATH = "/settings";

async function save<Command, T>(
  form: FormData,
  schema: z.ZodType<Command>,
  useCase: ViewerUseCase<Command, T>,
  then: (done: T) => Promise<void>,
): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsViewer(PATH, schema, fields, useCase);
  if (isRefusal(outcome)) return refused(outcome, fields);
  await then(outcome);
  return {};
}

function confirm(section: string, notice: Confirmation): Promise<void> {
  return stay(PATH, { notice, in: section }, `#${section}`);
}

export async function savePreferencesAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, preferencesForm, savePreferences, () => confirm("preferences", "saved"));
}

export async function saveTableAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, tableForm, savePreferences, () => confirm("table", "saved"));
}

export async function renameGuestAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, guestNameForm, renameGuest, () => confirm("name", "saved"));
}

export async function subscribeAction(form: FormData): Promise<FormState> {
  return save(form, subscriptionForm, subscribe, () => confirm("push", "saved"));
}

export async function unsubscribeDeviceAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, noFields, unsubscribeDevice, () => confirm("push", "saved"));
}

export async function changeEmailAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, emailForm, changeEmail, ({ isSent }) =>
    confirm("mail", isSent ? "confirmation-sent" : "saved"),
  );
}

export async function changePasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, passwordForm, changePassword, () => confirm("password", "password-changed"));
}

export async function unlinkIdentityAction(_: FormState, form: FormData): Promise<FormState> {
  return save(form, noFields, unlinkIdentity, () => confirm("provider", "unlinked"));
}

/** For what ends the session, and so leaves the second half of a double tap without one. */
async function leave<Command>(
  form: FormData,
  schema: z.ZodType<Command>,
  useCase: ViewerUseCase<Command, unknown>,
  notice: Confirmation,
): Promise<FormState> {
  const goHome = async (): Promise<never> => {
    await clearSessionCookie();
    redirect(withQuery("/", { notice }));
  };
  // Asked only once the visit has found no session, since that may end at any moment.
  const isRepeat = await attempt(
    noFields,
    fieldsOf(form),
    async (context) => !(await visit()).viewer && hasJustSignedOut(context),
  );
  return isRepeat === true ? goHome() : save(form, schema, useCase, goHome);
}

export async function signOutEverywhereAction(_: FormState, form: FormData): Promise<FormState> {
  return leave(form, noFields, signOutEverywhere, "signed-out-everywhere");
}

export async function deleteAccountAction(_: FormState, form: FormData): Promise<FormState> {
  return leave(form, deleteForm, deleteOwnAccount, "account-deleted");
}

export async function blockAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const path = localPath(fields.from).replace(/[?#].*/, "");
  const outcome = await attemptAsViewer(path, blockForm, fields, setBlocked);
  await stay(path, noticeOf(outcome, fields.blocked === "yes" ? "blocked" : "unblocked"));
}
