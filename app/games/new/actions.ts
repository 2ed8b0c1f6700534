"use server";

import { redirect } from "next/navigation";
import type { FormState } from "@/app/_ui/form";
import { attemptAsViewer, fieldsOf, noticeOf, refused, stay } from "@/app/_web/act";
import { gamePath } from "@/app/_web/paths";
import { createGame } from "@/lib/play/create";
import { isRefusal } from "@/lib/base/refusals";

export async function createGameAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await attemptAsViewer("/games/new", (context, viewer) =>
    createGame(context, viewer, fields),
  );
  if (isRefusal(created)) return refused(created, fields);
  redirect(gamePath(created.gameId));
}

export async function playBotAction(): Promise<void> {
  const created = await attemptAsViewer("/", (context, viewer) =>
    createGame(context, viewer, { bots: "1", starter: "me" }),
  );
  await (isRefusal(created) ? stay("/", noticeOf(created)) : redirect(gamePath(created.gameId)));
}
