"use server";

import { redirect } from "next/navigation";
import { signUpForm, tokenForm } from "@/app/_account/forms";
import { attempt, attemptAsViewer, refused } from "@/app/_web/act";
import { enterWithPass } from "@/app/_web/auth";
import { fieldsOf } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { withQuery } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { claimServer, signUpToClaim } from "@/lib/owner/role";

const WELCOME = withQuery("/owner", { notice: "server-claimed" });

export async function claimAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const back = `/owner/claim/${encodeURIComponent(String(fields.token).toWellFormed())}`;
  const refusal = await attemptAsViewer(back, tokenForm, fields, (context, viewer, { token }) =>
    claimServer(context, viewer, token),
  );
  return refusal ? refused(refusal, fields) : redirect(WELCOME);
}

export async function signUpAndClaimAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const refusal = await attempt(
    signUpForm.and(tokenForm),
    fields,
    async (context, { token, ...account }, address) => {
      const viewer = await enterWithPass(
        context,
        await signUpToClaim(context, token, account, address, (await visit()).viewer),
      );
      return isRefusal(viewer) ? viewer : claimServer(context, viewer, token);
    },
  );
  return refusal ? refused(refusal, fields) : redirect(WELCOME);
}
