"use server";

import { redirect } from "next/navigation";
import { askAboutNamesake, askAsVisitor } from "@/app/_door/asking";
import { attempt, noticeOf, refused, stay } from "@/app/_web/act";
import { viewerOrGuest } from "@/app/_web/auth";
import { fieldsOf, noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath, withQuery } from "@/app/_web/paths";
import { isRefusal } from "@/lib/base/refusals";
import { invite, inviteAgain } from "@/lib/play/invitations";
import {
  addBot,
  cancelGame,
  closeTable,
  joinGame,
  leaveLobby,
  pickStarter,
  refusalAtTable,
  removePlayer,
  startGame,
} from "@/lib/play/lobby";
import { joinForm } from "../forms";
import { actOnGame, attemptOnGame, goToGame, NOTICE_ANCHOR, submitToGame } from "../game-action";
import {
  askToJoinForm,
  botForm,
  guestJoinForm,
  inviteAgainForm,
  inviteForm,
  removeForm,
  starterForm,
} from "./forms";

export async function joinAction(_: FormState, form: FormData): Promise<FormState> {
  if (!form.has("name")) return submitToGame(form, [joinForm, joinGame]);
  const fields = fieldsOf(form);
  const joined = await attempt(
    guestJoinForm,
    fields,
    async (context, { game: gameId, phrase, ...guest }, address) => {
      await askAboutNamesake(context, { gameId }, guest.name, fields);
      const viewer =
        (await refusalAtTable(context, gameId)) ??
        (await viewerOrGuest(context, { ...guest, gameId }, address));
      if (isRefusal(viewer)) return viewer;
      return joinGame(context, viewer, gameId, { phrase });
    },
  );
  if (!isRefusal(joined)) redirect(gamePath(joined.gameId));
  // A table without room no longer has the form that would show it.
  if (["game-full", "table-closed", "already-started", "game-cancelled"].includes(joined.refused))
    redirect(withQuery(gamePath(String(fields.game)), noticeOf(joined)));
  return refused(joined, fields);
}

export async function askToJoinAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const asked = await attempt(
    askToJoinForm,
    fields,
    async (context, { game: gameId, phrase, ...guest }, address) => {
      await askAboutNamesake(context, { gameId }, guest.name, fields);
      return askAsVisitor(context, { gameId }, { phrase }, guest, address);
    },
  );
  return asked?.fields
    ? refused(asked, fields)
    : redirect(withQuery(gamePath(String(fields.game)), noticeOf(asked)));
}

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, [inviteForm, invite], "#invite");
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
  await goToGame(form, [removeForm, removePlayer]);
}

export async function inviteAgainAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, [inviteAgainForm, inviteAgain]);
  await stay(path, noticeOf(outcome), isRefusal(outcome) ? NOTICE_ANCHOR : "#invite");
}

export async function closeTableAction(form: FormData): Promise<void> {
  await actOnGame(form, [noFields, closeTable]);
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
  await goToGame(form, [noFields, cancelGame]);
}
