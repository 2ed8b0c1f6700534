"use server";

import { redirect } from "next/navigation";
import { attempt, attemptAsViewer, noticeOf, stay } from "@/app/_web/act";
import { fieldsOf } from "@/app/_web/fields";
import { pageIn } from "@/app/_web/paths";
import { answerAtDoor } from "@/lib/door/answer";
import { withdrawRequest } from "@/lib/door/ask";
import { askAsVisitor, doorwayPath } from "./asking";
import { answerForm, claimForm, doorwayForm } from "./forms";

export async function claimAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const doorway = doorwayForm.safeParse(fields).data ?? redirect("/?notice=bad-form");
  const outcome = await attempt(claimForm, fields, (context, { claim, timeZone }, address) =>
    askAsVisitor(context, doorway, { claim, phrase: "" }, { timeZone }, address),
  );
  redirect(doorwayPath(doorway, noticeOf(outcome)));
}

export async function withdrawAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const doorway = doorwayForm.safeParse(fields).data ?? redirect("/?notice=bad-form");
  redirect(
    doorwayPath(
      doorway,
      noticeOf(await attemptAsViewer(doorwayPath(doorway), doorwayForm, fields, withdrawRequest)),
    ),
  );
}

export async function answerAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const path = pageIn(fields.next);
  const outcome = await attemptAsViewer(path, answerForm, fields, answerAtDoor);
  await stay(path, noticeOf(outcome, form.has("admit") ? "let-in" : "not-let-in"));
}
