"use server";

import { redirect } from "next/navigation";
import type { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { callOffLeague, enterLeague, leaveLeague, openLeague, startLeague } from "@/lib/clubs/leagues";
import {
  challenge,
  closeClub,
  createClub,
  handOverClub,
  joinClub,
  leaveClub,
  removeMember,
  renameClub,
  renewLink,
} from "@/lib/clubs/membership";
import type { Confirmation } from "@/lib/words/words";
import { attemptAsViewer, noticeOf, refused, stay } from "../_web/act";
import { type Fields, fieldsOf, noFields } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { clubCodeIn, clubPath, gamePath, withQuery } from "../_web/paths";
import { joinForm, leagueForm, nameForm, playerForm, termsForm } from "./forms";

/** Runs a use case on the club that the form names. */
async function attemptOnClub<Command, T>(
  form: FormData,
  schema: z.ZodType<Command>,
  useCase: (context: Context, viewer: Viewer, clubId: string, command: Command) => Promise<Outcome<T>>,
): Promise<Attempted<T>> {
  const fields = fieldsOf(form);
  const clubId = typeof fields.club === "string" && fields.club.length <= 40 ? fields.club : "";
  const path = clubId ? clubPath(clubId) : "/clubs";
  const outcome = await attemptAsViewer(
    withQuery(path, { join: clubCodeIn(fields.join) }),
    schema,
    fields,
    (context, viewer, command) => useCase(context, viewer, clubId, command),
  );
  return { outcome, fields, path };
}

interface Attempted<T = unknown> {
  readonly outcome: Outcome<T>;
  readonly fields: Fields;
  readonly path: string;
}

function goToClub({ outcome, path }: Attempted, success: Confirmation): never {
  redirect(withQuery(path, noticeOf(outcome, success)));
}

function goToMyClubs({ outcome, path }: Attempted, success: Confirmation): never {
  redirect(withQuery(isRefusal(outcome) ? path : "/clubs", noticeOf(outcome, success)));
}

export async function createClubAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await attemptAsViewer("/clubs/new", nameForm, fields, createClub);
  return isRefusal(created) ? refused(created, fields) : redirect(clubPath(created.clubId));
}

export async function joinClubAction(form: FormData): Promise<void> {
  const { outcome, fields, path } = await attemptOnClub(form, joinForm, joinClub);
  const join = isRefusal(outcome) ? clubCodeIn(fields.join) : undefined;
  redirect(withQuery(path, { join, ...noticeOf(outcome, "club-joined") }));
}

export async function challengeAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnClub(form, playerForm, challenge);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : gamePath(outcome.gameId));
}

export async function renameClubAction(_: FormState, form: FormData): Promise<FormState> {
  const attempted = await attemptOnClub(form, nameForm, renameClub);
  return isRefusal(attempted.outcome)
    ? refused(attempted.outcome, attempted.fields)
    : goToClub(attempted, "club-renamed");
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
  const attempted = await attemptOnClub(form, termsForm, openLeague);
  return isRefusal(attempted.outcome)
    ? refused(attempted.outcome, attempted.fields)
    : goToClub(attempted, "league-opened");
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
