"use server";

import { redirect } from "next/navigation";
import { acknowledgeName } from "@/lib/moderation/sanctions";
import { isRefusal } from "@/lib/base/refusals";
import { report } from "@/lib/moderation/reports";
import { attemptAsViewer, noticeOf, refused } from "../_web/act";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { withQuery } from "../_web/paths";
import { placeForm, reportForm } from "./forms";
import { placePath } from "./paths";

export async function reportAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const place = placeForm.safeParse(fields).data;
  const path = place ? placePath(place) : "/";
  const outcome = await attemptAsViewer(path, reportForm, fields, report);
  // The boxes are many, so the refusal points at none of them.
  if (isRefusal(outcome)) return refused({ refused: outcome.refused }, fields);
  redirect(withQuery(path, noticeOf(outcome, "reported")));
}

export async function acknowledgeNameAction(): Promise<void> {
  redirect(withQuery("/", noticeOf(await attemptAsViewer("/", noFields, {}, acknowledgeName))));
}
