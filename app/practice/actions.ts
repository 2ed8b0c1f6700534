"use server";

import { redirect } from "next/navigation";
import { attempt, noticeOf } from "@/app/_web/act";
import { fieldsOf } from "@/app/_web/fields";
import { exercisePath, withQuery } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { answerExercise } from "@/lib/practice/exercises";
import { answerForm, writeAnswer } from "./forms";

export async function answerAction(form: FormData): Promise<void> {
  const fields = fieldsOf(form);
  const outcome = await attempt(answerForm, fields, async (context, command) => {
    const judged = await answerExercise(context, (await visit()).viewer, command);
    return isRefusal(judged) ? judged : { answer: writeAnswer(command.answer) };
  });
  redirect(
    withQuery(
      exercisePath(String(fields.exercise).slice(0, 40)),
      isRefusal(outcome) ? noticeOf(outcome) : outcome,
    ),
  );
}
