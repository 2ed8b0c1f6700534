"use server";

import { redirect } from "next/navigation";
import { closeSession } from "@/lib/accounts/sessions";
import { signIn } from "@/lib/accounts/sign-in";
import { signUp } from "@/lib/accounts/sign-up";
import { localPath } from "@/lib/base/local-path";
import { isRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";
import type { FormState } from "../_ui/form";
import { attempt, fieldsOf, noticeOf, refused } from "../_web/act";
import { clearSessionCookie, currentViewer, setSessionCookie } from "../_web/auth";
import { withQuery } from "../_web/paths";

async function enter(useCase: typeof signIn, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const session = await attempt((context) => useCase(context, fields, scope().address));
  if (isRefusal(session)) return refused(session, fields);
  await setSessionCookie(session);
  redirect(localPath(fields.next));
}

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return enter(signIn, form);
}

export async function signUpAction(_: FormState, form: FormData): Promise<FormState> {
  return enter(signUp, form);
}

export async function signOutAction(): Promise<void> {
  const outcome = await attempt(async (context) => {
    const viewer = await currentViewer();
    if (viewer) await closeSession(context, viewer);
    await clearSessionCookie();
  });
  redirect(withQuery("/", noticeOf(outcome)));
}
