import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { visit } from "@/app/_web/visit";
import { nextExercise } from "@/lib/practice/exercises";
import { ExerciseBoard } from "./exercise-board";

export default async function PracticePage(): Promise<ReactNode> {
  const { context, viewer } = await visit();
  return <ExerciseBoard exercise={(await nextExercise(context, viewer)) ?? redirect("/practice/habits")} />;
}
