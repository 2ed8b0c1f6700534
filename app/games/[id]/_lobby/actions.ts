"use server";

import { redirect } from "next/navigation";
import { noticeOf, stay } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { isRefusal } from "@/lib/base/refusals";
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
import { joinForm } from "../forms";
import { actOnGame, attemptOnGame, goToGame, submitToGame } from "../game-action";
import { botForm, inviteForm, removeForm, starterForm } from "./forms";

export async function joinAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, [joinForm, joinGame]);
}

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, [inviteForm, invite]);
}

export async function acceptAction(form: FormData): Promise<void> {
  await goToGame(form, [joinForm, joinGame]);
}

export async function declineAction(form: FormData): Promise<void> {
  await stay("/", noticeOf((await attemptOnGame(form, [noFields, leaveLobby])).outcome, "declined"));
}

export async function leaveAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, [noFields, leaveLobby]);
  if (!isRefusal(outcome)) redirect("/?notice=left-game");
  await stay(path, noticeOf(outcome));
}

export async function removePlayerAction(form: FormData): Promise<void> {
  await actOnGame(form, [removeForm, removePlayer]);
}

export async function addBotAction(form: FormData): Promise<void> {
  await actOnGame(form, [botForm, addBot]);
}

/** The choice of who starts is saved by either of its form's buttons. */
export async function startAction(form: FormData): Promise<void> {
  await (form.has("save")
    ? actOnGame(form, [starterForm, pickStarter], "starter-picked")
    : actOnGame(form, [starterForm, startGame]));
}

export async function cancelAction(form: FormData): Promise<void> {
  await actOnGame(form, [noFields, cancelGame]);
}
