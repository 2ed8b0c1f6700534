"use server";

import { redirect } from "next/navigation";
import { guardedForm, signUpForm } from "@/app/_account/forms";
import { attempt, attemptAsViewer, refused } from "@/app/_web/act";
import { enterWithPass } from "@/app/_web/auth";
import { rememberedNewcomer, rememberNewcomer } from "@/app/_web/cookies";
import { fieldsOf } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { clubLinkIn, gameIdIn } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { isLinked, linkIdentity } from "@/lib/accounts/identities";
import { signUp } from "@/lib/accounts/sign-up";
import type { Context } from "@/lib/base/context";
import { localPath } from "@/lib/base/local-path";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";

/** The newcomer's cookie is gone: it ran out, or the form was sent before, in another tab or ahead of Back. */
async function doneOrLapsed(context: Context): Promise<Outcome<null>> {
  return (await isLinked(context, (await visit()).viewer)) ? null : refuse("provider-lapsed");
}

export async function pickUsernameAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attempt(
    signUpForm.omit({ password: true }),
    fields,
    async (context, account, address) => {
      const identity = await rememberedNewcomer();
      return identity
        ? enterWithPass(
            context,
            await signUp(
              context,
              { ...account, identity, gameId: gameIdIn(fields.next), club: clubLinkIn(fields.next) },
              address,
              (await visit()).viewer,
            ),
          )
        : doneOrLapsed(context);
    },
  );
  if (isRefusal(outcome)) return refused(outcome, fields);
  await rememberNewcomer(null);
  redirect(localPath(fields.next));
}

export async function linkIdentityAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsViewer(
    "/sign-in/finish",
    guardedForm,
    fields,
    async (context, viewer, command, address) => {
      const identity = await rememberedNewcomer();
      return identity
        ? linkIdentity(context, viewer, { ...command, identity }, address)
        : doneOrLapsed(context);
    },
  );
  if (isRefusal(outcome)) return refused(outcome, fields);
  await rememberNewcomer(null);
  const next = localPath(fields.next);
  redirect(next === "/settings" ? "/settings?notice=linked&in=provider#provider" : next);
}
