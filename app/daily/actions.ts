"use server";

import { redirect } from "next/navigation";
import type { FormState } from "@/app/_web/form-state";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { playToday, practise } from "@/lib/daily/play";
import type { ChangedGame } from "@/lib/play/change";
import { attempt, noticeOf, refused, stay } from "../_web/act";
import { viewerOrGuest } from "../_web/auth";
import { type Fields, fieldsOf } from "../_web/fields";
import { gamePath } from "../_web/paths";
import { dailyForm } from "./forms";

/** Starts today's game, or with a `day` practice on that one. */
function start(fields: Fields): Promise<Outcome<ChangedGame>> {
  return attempt(dailyForm, fields, async (context, { day, ...guest }, address) => {
    const viewer = await viewerOrGuest(context, guest, address);
    if (isRefusal(viewer)) return viewer;
    return day === undefined ? playToday(context, viewer) : practise(context, viewer, { day });
  });
}

/** For the form that can hold a typed name. */
export async function playTodayAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await start(fields);
  return isRefusal(created) ? refused(created, fields) : redirect(gamePath(created.gameId));
}

export async function playDailyAction(form: FormData): Promise<void> {
  const created = await start(fieldsOf(form));
  await (isRefusal(created) ? stay("/daily", noticeOf(created)) : redirect(gamePath(created.gameId)));
}
