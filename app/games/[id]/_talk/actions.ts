"use server";

import { noticeOf, stay } from "@/app/_web/act";
import type { FormState } from "@/app/_web/form-state";
import { isRefusal } from "@/lib/base/refusals";
import { allowMessages, say } from "@/lib/talk/talk";
import { attemptOnGame, NOTICE_ANCHOR, submitToGame } from "../game-action";
import { sayForm } from "@/app/_talk/forms";
import { noFields } from "@/app/_web/fields";

export async function sayAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, [sayForm, say], "#say");
}

export async function reactAction(form: FormData): Promise<void> {
  const { outcome, path } = await (form.has("allow")
    ? attemptOnGame(form, [noFields, allowMessages])
    : attemptOnGame(form, [sayForm, say]));
  await stay(path, noticeOf(outcome), isRefusal(outcome) ? NOTICE_ANCHOR : "#say");
}
