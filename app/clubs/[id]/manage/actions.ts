"use server";

import type { FormState } from "@/app/_web/form-state";
import { attemptOnClub, submitToClub } from "@/app/clubs/club-action";
import { clubTermsForm } from "@/app/clubs/forms";
import { setTerms } from "@/lib/clubs/membership";

export async function termsAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToClub(await attemptOnClub(form, clubTermsForm, setTerms), "saved");
}
