"use server";

import { redirect } from "next/navigation";
import { noticeOf, refused } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { withQuery } from "@/app/_web/paths";
import { type AttemptedOnClub, attemptOnClub } from "@/app/clubs/club-action";
import { chatForm } from "@/app/clubs/forms";
import { isRefusal } from "@/lib/base/refusals";
import { removeChat, saveChat } from "@/lib/clubs/chat";
import { testChat } from "@/lib/notify/chat-posts";
import type { Confirmation } from "@/lib/words/words";

function goToChat({ outcome, path }: AttemptedOnClub, success: Confirmation): never {
  redirect(withQuery(`${path}/chat`, noticeOf(outcome, success)));
}

export async function saveChatAction(_: FormState, form: FormData): Promise<FormState> {
  const attempted = await attemptOnClub(form, chatForm, saveChat);
  return isRefusal(attempted.outcome)
    ? refused(attempted.outcome, attempted.fields)
    : goToChat(attempted, "saved");
}

export async function testChatAction(form: FormData): Promise<void> {
  goToChat(await attemptOnClub(form, noFields, testChat), "chat-tested");
}

export async function removeChatAction(form: FormData): Promise<void> {
  goToChat(await attemptOnClub(form, noFields, removeChat), "chat-removed");
}
