"use server";

import { redirect } from "next/navigation";
import type { FormState } from "@/app/_ui/form";
import { noticeOf, stay } from "@/app/_web/act";
import { invite } from "@/lib/play/invitations";
import {
  addBot,
  cancelGame,
  joinGame,
  leaveLobby,
  pickStarter,
  removePlayer,
  startGame,
} from "@/lib/play/lobby";
import { isRefusal } from "@/lib/base/refusals";
import { actOnGame, attemptOnGame, goToGame, submitToGame } from "../game-action";

export async function joinAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, joinGame);
}

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, invite);
}

export async function acceptAction(form: FormData): Promise<void> {
  await goToGame(form, joinGame);
}

export async function declineAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, leaveLobby)).outcome, "declined"));
}

export async function leaveAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, leaveLobby);
  if (!isRefusal(outcome)) redirect("/?notice=left-game");
  await stay(path, noticeOf(outcome));
}

export async function removePlayerAction(form: FormData): Promise<void> {
  await actOnGame(form, removePlayer);
}

export async function addBotAction(form: FormData): Promise<void> {
  await actOnGame(form, addBot);
}

/** The choice of who starts is saved by either of its form's buttons. */
export async function startAction(form: FormData): Promise<void> {
  await (form.has("save") ? actOnGame(form, pickStarter, "starter-picked") : actOnGame(form, startGame));
}

export async function cancelAction(form: FormData): Promise<void> {
  await actOnGame(form, cancelGame);
}
