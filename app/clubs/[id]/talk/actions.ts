"use server";

import { sayForm } from "@/app/_talk/forms";
import { noticeOf, refused, stay } from "@/app/_web/act";
import type { FormState } from "@/app/_web/form-state";
import { attemptOnClub } from "@/app/clubs/club-action";
import { isRefusal } from "@/lib/base/refusals";
import { sayInClub } from "@/lib/clubs/talk";

export async function clubSayAction(_: FormState, form: FormData): Promise<FormState> {
  const { outcome, fields, path } = await attemptOnClub(form, sayForm, sayInClub);
  if (isRefusal(outcome)) return refused(outcome, fields);
  await stay(`${path}/talk`, {}, "#say");
  return {};
}

export async function clubReactAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, sayForm, sayInClub);
  await stay(`${path}/talk`, noticeOf(outcome), isRefusal(outcome) ? "#main" : "#say");
}
