"use server";

import { redirect } from "next/navigation";
import { noticeOf, refused, stay } from "@/app/_web/act";
import { fieldsOf, noFields } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { pageIn, withQuery } from "@/app/_web/paths";
import { ownOrigin, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { allowDownload, backUpNow } from "@/lib/owner/backups";
import { sendTestMail } from "@/lib/owner/health";
import { retryJobs } from "@/lib/owner/jobs";
import {
  giveNameBack,
  removePlayer,
  renamePlayer,
  resetPathFor,
  sanctionPlayer,
} from "@/lib/owner/player-deeds";
import { dismissReports } from "@/lib/owner/reports";
import { saveTexts, textsSchema } from "@/lib/owner/server-texts";
import { dismissForm, downloadForm, playerForm, renameForm, sanctionForm, testMailForm } from "./forms";
import { attemptAsOwner } from "./owner-action";

export async function retryJobsAction(form: FormData): Promise<void> {
  await stay("/owner", noticeOf(await attemptAsOwner(noFields, fieldsOf(form), retryJobs), "jobs-retried"));
}

export async function testMailAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const findings = await attemptAsOwner(testMailForm, fields, sendTestMail);
  if (isRefusal(findings)) return refused(findings, fields);
  const fault = findings.find(({ state }) => state === "wrong");
  if (fault)
    return {
      errors: { "": words().t("owner.mailFailed", { cause: fault.text }) },
      values: { to: String(fields.to) },
    };
  await stay("/owner", { notice: "test-mail-sent" });
  return {};
}

export async function sanctionAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsOwner(
    sanctionForm,
    fields,
    (context, operator, { deed, userId, from }): Promise<unknown> => {
      if (deed === "rename") return renamePlayer(context, operator, { userId, from });
      if (deed === "restore-name") return giveNameBack(context, operator, { userId, from });
      const sanction = deed.endsWith("silence") ? "silencedAt" : "suspendedAt";
      return sanctionPlayer(context, operator, { userId, sanction, isInForce: !deed.startsWith("lift") });
    },
  );
  await stay(
    pageIn(fields.next),
    noticeOf(outcome),
    isRefusal(outcome) ? "" : `#player-${String(fields.userId)}`,
  );
}

export async function renameAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsOwner(renameForm, fields, renamePlayer);
  if (isRefusal(outcome)) return refused(outcome, fields);
  await stay(`/owner/players/${String(fields.userId)}`, { notice: "saved" });
  return {};
}

export async function dismissReportsAction(form: FormData): Promise<void> {
  await stay(
    "/owner/reports",
    noticeOf(await attemptAsOwner(dismissForm, fieldsOf(form), dismissReports), "report-dismissed"),
  );
}

export async function resetLinkAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const path = await attemptAsOwner(playerForm, fields, resetPathFor);
  return isRefusal(path) ? refused(path, fields) : { values: { link: ownOrigin() + path } };
}

export async function removePlayerAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsOwner(playerForm, fields, removePlayer);
  // Whoever is not there any more needs no removing, as after a double tap.
  if (outcome && outcome.refused !== "no-such-player") return refused(outcome, fields);
  return redirect(withQuery("/owner/players", { notice: "player-removed" }));
}

export async function backUpAction(form: FormData): Promise<void> {
  await stay("/owner/backups", noticeOf(await attemptAsOwner(noFields, fieldsOf(form), backUpNow)));
}

export async function allowDownloadAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const allowed = await attemptAsOwner(downloadForm, fields, allowDownload);
  if (isRefusal(allowed)) return refused(allowed, fields);
  return { values: { name: allowed.name, link: withQuery("/owner/backups/download.gz", allowed) } };
}

export async function saveTextsAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const outcome = await attemptAsOwner(textsSchema, fields, saveTexts);
  if (isRefusal(outcome)) return refused(outcome, fields);
  await stay("/owner/server", { notice: "saved" });
  return {};
}
