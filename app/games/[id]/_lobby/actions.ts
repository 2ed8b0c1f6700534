"use server";

import { redirect } from "next/navigation";
import type { FormState } from "@/app/_ui/form";
import { noticeOf, refused, stay } from "@/app/_web/act";
import { cancelGame, joinGame, leaveLobby, pickStarter, removePlayer, startGame } from "@/lib/play/lobby";
import { isRefusal } from "@/lib/refusals";
import { actOnGame, attemptOnGame } from "../game-action";

export async function joinAction(_: FormState, form: FormData): Promise<FormState> {
  const { outcome, fields, path } = await attemptOnGame(form, joinGame);
  if (isRefusal(outcome) && outcome.fields) return refused(outcome, fields);
  await stay(path, noticeOf(outcome));
  return {};
}

export async function leaveAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, leaveLobby);
  if (!isRefusal(outcome)) redirect("/?notice=left-game");
  await stay(path, noticeOf(outcome));
}

export async function removePlayerAction(form: FormData): Promise<void> {
  await actOnGame(form, removePlayer);
}

/** The choice of who starts is saved by either of its form's buttons. */
export async function startAction(form: FormData): Promise<void> {
  await (form.has("save") ? actOnGame(form, pickStarter, "starter-picked") : actOnGame(form, startGame));
}

export async function cancelAction(form: FormData): Promise<void> {
  await actOnGame(form, cancelGame);
}
