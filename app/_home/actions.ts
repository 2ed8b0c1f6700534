"use server";

import { declineAction } from "@/app/games/[id]/_lobby/actions";
import { dismissHappenings } from "@/lib/game-views/happenings";
import { setPutAway } from "@/lib/play/seat";
import { noticeOf, stay } from "../_web/act";
import { noFields } from "../_web/fields";
import { attemptOnGame } from "../games/[id]/game-action";

export async function dismissAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, [noFields, dismissHappenings])).outcome));
}

export async function putAwayAction(form: FormData): Promise<void> {
  const { outcome } = await attemptOnGame(form, [noFields.transform(() => true), setPutAway]);
  await stay("/", noticeOf(outcome, "put-away"));
}

export async function bringBackAction(form: FormData): Promise<void> {
  const { outcome } = await attemptOnGame(form, [noFields.transform(() => false), setPutAway]);
  await stay("/", noticeOf(outcome, "brought-back"));
}

/**
 * For open tabs of release 8ae0422.
 * @public
 */
export async function declineTableAction(form: FormData): Promise<void> {
  await declineAction(form);
}
