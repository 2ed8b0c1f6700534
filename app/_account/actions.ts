"use server";

import { redirect } from "next/navigation";
import { closeSession } from "@/lib/accounts/sessions";
import { signUp } from "@/lib/accounts/sign-up";
import { localPath } from "@/lib/base/local-path";
import { isRefusal } from "@/lib/base/refusals";
import { attempt, noticeOf, refused } from "../_web/act";
import { clearSessionCookie, enterWithPass, enterWithPassword } from "../_web/auth";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { clubLinkIn, gameIdIn, withQuery } from "../_web/paths";
import { visit } from "../_web/visit";
import { signInForm, signUpForm } from "./forms";

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt(signInForm, fields, enterWithPassword);
  return isRefusal(outcome) ? refused(outcome, fields) : redirect(localPath(fields.next));
}

export async function signUpAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt(signUpForm, fields, async (context, account, address) =>
    enterWithPass(
      context,
      await signUp(
        context,
        { ...account, gameId: gameIdIn(fields.next), club: clubLinkIn(fields.next) },
        address,
        (await visit()).viewer,
      ),
    ),
  );
  return isRefusal(outcome) ? refused(outcome, fields) : redirect(localPath(fields.next));
}

export async function signOutAction(): Promise<void> {
  const outcome = await attempt(noFields, {}, async (context) => {
    const { viewer } = await visit();
    if (viewer) await closeSession(context, viewer);
    await clearSessionCookie();
  });
  redirect(withQuery("/", noticeOf(outcome)));
}
