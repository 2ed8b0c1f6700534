"use server";

import { redirect } from "next/navigation";
import { attempt, attemptAsViewer, noticeOf, refused, stay } from "@/app/_web/act";
import { viewerOrGuest } from "@/app/_web/auth";
import { fieldsOf, noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath } from "@/app/_web/paths";
import { isRefusal } from "@/lib/base/refusals";
import { createAndRemember, createGame } from "@/lib/play/create";
import { findRival } from "@/lib/play/rival";
import { botGameForm, guestGameForm, newGameForm } from "./forms";

export async function createGameAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = form.has("name")
    ? await attempt(guestGameForm, fields, async (context, { name, timeZone, ...game }, address) => {
        const viewer = await viewerOrGuest(context, { name, timeZone }, address);
        return isRefusal(viewer) ? viewer : createAndRemember(context, viewer, game);
      })
    : await attemptAsViewer("/games/new", newGameForm, fields, createAndRemember);
  if (isRefusal(created)) return refused(created, fields);
  redirect(gamePath(created.gameId));
}

export async function startBotGameAction(form: FormData): Promise<void> {
  const created = await attemptAsViewer("/", botGameForm, fieldsOf(form), createGame);
  await (isRefusal(created) ? stay("/", noticeOf(created)) : redirect(gamePath(created.gameId)));
}

export async function findRivalAction(form: FormData): Promise<void> {
  const found = await attemptAsViewer("/", noFields, fieldsOf(form), findRival);
  await (isRefusal(found) ? stay("/", noticeOf(found)) : redirect(gamePath(found.gameId)));
}

/**
 * For open tabs of the first release. An action's id says whether it takes a form, so this one never can.
 * @public
 */
export async function playBotAction(): Promise<void> {
  await startBotGameAction(new FormData());
}
