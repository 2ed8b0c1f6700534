"use server";

import { redirect } from "next/navigation";
import { isRefusal } from "@/lib/base/refusals";
import { playToday, practise } from "@/lib/daily/play";
import { attempt, noticeOf, stay } from "../_web/act";
import { viewerOrGuest } from "../_web/auth";
import { fieldsOf } from "../_web/fields";
import { gamePath } from "../_web/paths";
import { dailyForm } from "./forms";

/** Starts today's game, or with a `day` practice on that one. */
export async function playDailyAction(form: FormData): Promise<void> {
  const created = await attempt(dailyForm, fieldsOf(form), async (context, { timeZone, day }, address) => {
    const viewer = await viewerOrGuest(context, { timeZone }, address);
    if (isRefusal(viewer)) return viewer;
    return day === undefined ? playToday(context, viewer) : practise(context, viewer, { day });
  });
  await (isRefusal(created) ? stay("/daily", noticeOf(created)) : redirect(gamePath(created.gameId)));
}
