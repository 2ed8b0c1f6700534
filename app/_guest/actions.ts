"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { passOfPrivateLink, privateLink } from "@/lib/accounts/guests";
import { isRefusal } from "@/lib/base/refusals";
import { BOT_GAME, createGame, GAME_BY_LINK } from "@/lib/play/create";
import { adoptGuest } from "@/lib/workflows/guests";
import { guessedTimeZone, newGuestForm, tokenForm } from "../_account/forms";
import { attempt, attemptAsViewer, noticeOf, refused, stay } from "../_web/act";
import { enterWithPass, viewerOrGuest } from "../_web/auth";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { gamePath, withQuery } from "../_web/paths";
import { visit } from "../_web/visit";

export async function playNowAction(form: FormData): Promise<void> {
  const created = await attempt(
    z.object({ timeZone: guessedTimeZone }),
    fieldsOf(form),
    async (context, guest, address) => {
      const viewer = await viewerOrGuest(context, guest, address);
      return isRefusal(viewer) ? viewer : createGame(context, viewer, BOT_GAME);
    },
  );
  await (isRefusal(created) ? stay("/", noticeOf(created)) : redirect(gamePath(created.gameId)));
}

export async function playWithFriendsAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await attempt(newGuestForm, fields, async (context, guest, address) => {
    const viewer = await viewerOrGuest(context, guest, address);
    return isRefusal(viewer) ? viewer : createGame(context, viewer, GAME_BY_LINK);
  });
  return isRefusal(created) ? refused(created, fields) : redirect(gamePath(created.gameId));
}

export async function privateLinkAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const path = await attemptAsViewer("/", noFields, fields, privateLink);
  return isRefusal(path) ? refused(path, fields) : { values: { link: (await visit()).origin + path } };
}

/** Someone who is signed in to an account stays so, and gets the guest's games. */
export async function continueAction(form: FormData): Promise<void> {
  const outcome = await attempt(tokenForm, fieldsOf(form), async (context, { token }) => {
    const [{ viewer }, pass] = [await visit(), await passOfPrivateLink(context, token)];
    return isRefusal(pass) || viewer?.isGuest !== false
      ? enterWithPass(context, pass)
      : adoptGuest(context, pass.guestId, viewer.id);
  });
  redirect(withQuery("/", noticeOf(outcome)));
}
