"use server";

import { redirect } from "next/navigation";
import { isRefusal } from "@/lib/base/refusals";
import { comeBack, goAway } from "@/lib/play/holidays";
import { attemptAsViewer, noticeOf, refused } from "../_web/act";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { withQuery } from "../_web/paths";
import { holidayForm } from "./forms";

export async function goAwayAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsViewer("/holiday", holidayForm, fields, goAway);
  return isRefusal(outcome) ? refused(outcome, fields) : redirect(withQuery("/", noticeOf(outcome, "away")));
}

export async function comeBackAction(): Promise<void> {
  redirect(withQuery("/", noticeOf(await attemptAsViewer("/", noFields, {}, comeBack), "back")));
}
