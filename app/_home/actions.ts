"use server";

import { declineTable, dismissHappenings } from "@/lib/play/happenings";
import { putAway } from "@/lib/play/lobby";
import { noticeOf, stay } from "../_web/act";
import { noFields } from "../_web/fields";
import { attemptOnGame } from "../games/[id]/game-action";

export async function dismissAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, [noFields, dismissHappenings])).outcome));
}

export async function putAwayAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, [noFields, putAway])).outcome, "put-away"));
}

export async function declineTableAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, [noFields, declineTable])).outcome, "declined"));
}
