import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import type { PageProps } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { judgeAnswer, viewExercise } from "@/lib/practice/exercises";
import { ExerciseBoard } from "../exercise-board";
import { readAnswer } from "../forms";

export default async function ExercisePage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { context, viewer } = await visit();
  const exercise = await viewExercise(context, viewer, (await params).id);
  if (isRefusal(exercise)) return <NotFound what="exercise" />;
  const answer = readAnswer((await searchParams).answer);
  const judged = answer && (await judgeAnswer(context, exercise.position, answer));
  return <ExerciseBoard exercise={exercise} judged={isRefusal(judged) ? undefined : judged} />;
}
