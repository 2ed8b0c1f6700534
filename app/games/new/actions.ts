"use server";

import { redirect } from "next/navigation";
import { attemptAsViewer, noticeOf, refused, stay } from "@/app/_web/act";
import { fieldsOf, noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath } from "@/app/_web/paths";
import { isRefusal } from "@/lib/base/refusals";
import { createGame, PLAIN_GAME } from "@/lib/play/create";
import { newGameForm } from "./forms";

export async function createGameAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await attemptAsViewer("/games/new", newGameForm, fields, createGame);
  if (isRefusal(created)) return refused(created, fields);
  redirect(gamePath(created.gameId));
}

export async function playBotAction(): Promise<void> {
  const created = await attemptAsViewer("/", noFields, {}, (context, viewer) =>
    createGame(context, viewer, { ...PLAIN_GAME, bots: 1, starter: "me" }),
  );
  await (isRefusal(created) ? stay("/", noticeOf(created)) : redirect(gamePath(created.gameId)));
}
