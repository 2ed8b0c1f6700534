"use server";

import { redirect } from "next/navigation";
import { askAboutNamesake } from "@/app/_door/asking";
import { viewerOrGuest } from "@/app/_web/auth";
import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { createClub } from "@/lib/clubs/founding";
import { challenge, startClubGame, startClubPad } from "@/lib/clubs/games";
import { callOffLeague, enterLeague, leaveLeague, openLeague, startLeague } from "@/lib/clubs/leagues";
import {
  closeClub,
  handOverClub,
  joinClub,
  leaveClub,
  refusalAtClub,
  removeMember,
  renameClub,
  renewLink,
} from "@/lib/clubs/membership";
import { dismissNotice } from "@/lib/clubs/news";
import { attempt, attemptAsViewer, noticeOf, refused, stay } from "../_web/act";
import { fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { clubCodeIn, clubPath, gamePath, pageIn, withQuery } from "../_web/paths";
import { attemptOnClub, goToClub, goToMyClubs, submitToClub } from "./club-action";
import {
  clubPadForm,
  guestFounderForm,
  guestMemberForm,
  joinForm,
  leagueForm,
  lineupForm,
  nameForm,
  noticeForm,
  playerForm,
  termsForm,
} from "./forms";

export async function createClubAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = form.has("player")
    ? await attempt(
        guestFounderForm,
        fields,
        async (context, { player: name, timeZone, ...club }, address) => {
          const viewer = await viewerOrGuest(context, { name, timeZone }, address);
          return isRefusal(viewer) ? viewer : createClub(context, viewer, club);
        },
      )
    : await attemptAsViewer("/clubs/new", nameForm, fields, createClub);
  return isRefusal(created) ? refused(created, fields) : redirect(clubPath(created.clubId));
}

export async function joinClubAction(form: FormData): Promise<void> {
  const { outcome, fields, path } = await attemptOnClub(form, joinForm, joinClub);
  const join = isRefusal(outcome) ? clubCodeIn(fields.join) : undefined;
  redirect(withQuery(path, { join, ...noticeOf(outcome, "club-joined") }));
}

/** The same for a stranger, or a guest who has given no name yet. */
export async function joinAsGuestAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const club = { clubId: String(fields.club), code: clubCodeIn(fields.join) };
  const outcome = await attempt(
    guestMemberForm,
    fields,
    async (context, { player: name, timeZone }, address) => {
      await askAboutNamesake(context, club, name, fields);
      const viewer =
        (await refusalAtClub(context, (await visit()).viewer, club)) ??
        (await viewerOrGuest(context, { name, timeZone, club }, address));
      return isRefusal(viewer) ? viewer : joinClub(context, viewer, club.clubId, club);
    },
  );
  return outcome
    ? refused(outcome, fields)
    : redirect(withQuery(clubPath(club.clubId), { notice: "club-joined" }));
}

export async function clubGameAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, lineupForm, startClubGame);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : gamePath(outcome.gameId));
}

export async function clubPadAction(_: FormState, form: FormData): Promise<FormState> {
  const { outcome, fields } = await attemptOnClub(form, clubPadForm, startClubPad);
  return isRefusal(outcome) ? refused(outcome, fields) : redirect(gamePath(outcome.gameId));
}

export async function dismissNoticeAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const path = pageIn(fields.next);
  await stay(path, noticeOf(await attemptAsViewer(path, noticeForm, fields, dismissNotice)));
}

export async function challengeAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, playerForm, challenge);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : gamePath(outcome.gameId));
}

export async function renameClubAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToClub(await attemptOnClub(form, nameForm, renameClub), "club-renamed");
}

export async function renewLinkAction(form: FormData): Promise<void> {
  goToClub(await attemptOnClub(form, noFields, renewLink), "club-link-renewed");
}

export async function removeMemberAction(form: FormData): Promise<void> {
  goToClub(await attemptOnClub(form, playerForm, removeMember), "member-removed");
}

export async function handOverAction(form: FormData): Promise<void> {
  goToClub(await attemptOnClub(form, playerForm, handOverClub), "club-handed-over");
}

export async function leaveClubAction(form: FormData): Promise<void> {
  goToMyClubs(await attemptOnClub(form, noFields, leaveClub), "club-left");
}

export async function closeClubAction(form: FormData): Promise<void> {
  goToMyClubs(await attemptOnClub(form, noFields, closeClub), "club-closed");
}

export async function openLeagueAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToClub(await attemptOnClub(form, termsForm, openLeague), "league-opened");
}

export async function enterLeagueAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, leagueForm, enterLeague);
  await stay(path, noticeOf(outcome, "league-entered"));
}

export async function startLeagueAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, leagueForm, startLeague);
  await stay(path, noticeOf(outcome, "league-started"));
}

export async function leaveLeagueAction(form: FormData): Promise<void> {
  goToClub(await attemptOnClub(form, leagueForm, leaveLeague), "league-left");
}

export async function callOffLeagueAction(form: FormData): Promise<void> {
  goToClub(await attemptOnClub(form, leagueForm, callOffLeague), "league-called-off");
}
