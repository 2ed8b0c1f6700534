import type { ExerciseKey, ExerciseRow } from "@/db/queries/practice";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { diagnose, type Finding } from "@/lib/core/practice/diagnosis";
import type { Exercise } from "@/lib/core/practice/exercise";
import type { Answer, Judgement } from "@/lib/core/practice/judge";
import { type Lesson, LESSONS } from "@/lib/core/practice/lessons";
import { afterAnswer } from "./schedule";
import { studyGame, studyLatestGames } from "./study";

/** Habits are judged by so many of the latest games. */
const HABIT_GAMES = 40;

/** A mistake of the viewer's own, or a lesson, which is the same for everyone and keeps no progress. */
export interface ExerciseView {
  readonly id: string;
  readonly position: Exercise;
  readonly own?: Pick<ExerciseRow, "gameId" | "played" | "habit" | "dueAt">;
  readonly lesson?: { readonly tip: Lesson["tip"]; readonly number: number; readonly nextId?: string };
}

/** It names a decision and holds no dice, so it tells nothing to anyone else. */
export function exerciseId({ gameId, round, rollsLeft }: ExerciseKey): string {
  return `${gameId}-${round}-${rollsLeft}`;
}

export function lessonId(index: number): string {
  return `tip-${index + 1}`;
}

function lessonAt(index: number): ExerciseView | undefined {
  const lesson = LESSONS[index];
  const nextId = index + 1 < LESSONS.length ? lessonId(index + 1) : undefined;
  return (
    lesson && {
      id: lessonId(index),
      position: lesson.exercise,
      lesson: { tip: lesson.tip, number: index + 1, nextId },
    }
  );
}

function lessonWithId(id: string): Outcome<ExerciseView> {
  return lessonAt(LESSONS.findIndex((_, index) => lessonId(index) === id)) ?? refuse("no-such-exercise");
}

function viewOf({ position, gameId, played, habit, dueAt, ...key }: ExerciseRow): ExerciseView {
  return { id: exerciseId({ ...key, gameId }), position, own: { gameId, played, habit, dueAt } };
}

async function ownExercise(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<ExerciseRow | undefined> {
  const [, gameId, round, rollsLeft] = /^([0-9a-z]{20})-(\d\d?)-(\d)$/.exec(id) ?? [];
  if (!viewer || !gameId) return undefined;
  const { practice } = context.store;
  // A review links to a mistake whether or not its game has been studied.
  if (!(await practice.hasStudied(viewer.id, gameId))) await studyGame(context, viewer.id, gameId);
  return practice.byKey(viewer.id, { gameId, round: Number(round), rollsLeft: Number(rollsLeft) });
}

export async function viewExercise(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<Outcome<ExerciseView>> {
  const own = await ownExercise(context, viewer, id);
  return own ? viewOf(own) : lessonWithId(id);
}

/** The first lesson for someone with no games, and nothing for someone who has done all that is due. */
export async function nextExercise(
  context: Context,
  viewer: Viewer | undefined,
): Promise<ExerciseView | undefined> {
  if (!viewer || !(await studyLatestGames(context, viewer.id))) return lessonAt(0);
  const next = await context.store.practice.next(viewer.id, context.now());
  // Asking has house rules solved while the player thinks.
  if (next) context.workers.isCoachReady(next.position.rules);
  return next && viewOf(next);
}

export function judgeAnswer(
  { workers }: Context,
  position: Exercise,
  answer: Answer,
): Promise<Outcome<Judgement>> {
  return workers.cached("judge", position.rules, position, answer);
}

/** Only an answer to an exercise that is due moves it on, so a player can go on to try other moves. */
export async function answerExercise(
  context: Context,
  viewer: Viewer | undefined,
  { id, answer }: { readonly id: string; readonly answer: Answer },
): Promise<Outcome<Judgement>> {
  const own = await ownExercise(context, viewer, id);
  const exercise = own ?? lessonWithId(id);
  if (isRefusal(exercise)) return exercise;
  const judged = await judgeAnswer(context, exercise.position, answer);
  const now = context.now();
  if (!isRefusal(judged) && own && own.dueAt !== null && own.dueAt <= now)
    await context.store.practice.setProgress(
      { ...own, dueAt: own.dueAt },
      afterAnswer(own, judged.isRight, now),
    );
  return judged;
}

export interface Overview {
  readonly isAnyDue: boolean;
  readonly nextReturnAt?: number;
  readonly habits: readonly Finding[];
  /** How many games they were judged by. */
  readonly games: number;
}

export async function viewOverview(context: Context, viewer: Viewer | undefined): Promise<Overview> {
  if (!viewer) return { isAnyDue: false, habits: [], games: 0 };
  const { practice } = context.store;
  const isAnyDue = (await nextExercise(context, viewer))?.own !== undefined;
  const costs = await practice.habitCosts(viewer.id, HABIT_GAMES);
  return {
    isAnyDue,
    nextReturnAt: await practice.nextReturn(viewer.id, context.now()),
    habits: diagnose(costs),
    games: costs.length,
  };
}
