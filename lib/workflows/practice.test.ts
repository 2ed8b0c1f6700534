import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { DAY, MINUTE } from "@/lib/base/time";
import { DEFAULT_SWITCHES, rulesIdOf } from "@/lib/core/rules/rule-sets";
import { positionsOf } from "@/lib/core/strategy/bots";
import { playToday } from "@/lib/daily/play";
import { viewDay } from "@/lib/daily/view";
import {
  answerExercise,
  exerciseId,
  type ExerciseView,
  judgeAnswer,
  nextExercise,
  viewExercise,
  viewOverview,
} from "@/lib/practice/exercises";
import { exportAccount } from "./export-account";
import { adoptGuest } from "./guests";
import { removeAccount } from "./remove-account";

/** Its players roll once and score, which is mostly a mistake. */
async function school() {
  const world = await createWorld();
  const { context, clock } = world;
  const play = async (viewer: Viewer, choices = {}) => {
    const id = await world.game([viewer], choices);
    await world.rounds(id, [viewer]);
    clock.now += MINUTE;
    return id;
  };
  /** Makes the move of the game again, or the best one. */
  const answer = async (viewer: Viewer, { id, position, own }: ExerciseView, how: "wrong" | "right") => {
    const { best } = accepted(await judgeAnswer(context, position, own.played));
    const choice = how === "wrong" ? own.played : best;
    const answer = "keep" in choice ? { held: positionsOf(choice.keep, position.dice) } : choice;
    expect(accepted(await answerExercise(context, viewer, { id, answer })).isRight).toBe(how === "right");
    const { dueAt } = accepted(await viewExercise(context, viewer, id)).own;
    return dueAt && dueAt - clock.now;
  };
  return {
    ...world,
    play,
    answer,
    ann: await world.user("Ann"),
    next: (viewer?: Viewer) => nextExercise(context, viewer),
  };
}

test("someone with no games gets the first tip, and so does a visitor", async () => {
  const { ann, next } = await school();
  for (const viewer of [ann, undefined])
    expect((await next(viewer)).lesson).toEqual({ tip: "tipUpper", number: 1, nextId: "tip-2" });
});

test("the costliest mistake of all games comes first", async () => {
  const { context, ann, play, next, answer } = await school();
  await play(ann);
  await play(ann, { rules: "classic" });
  const costs = [];
  for (let exercise; (exercise = await next(ann)); await answer(ann, exercise, "right"))
    costs.push(accepted(await judgeAnswer(context, exercise.position, exercise.own.played)).cost);
  expect(costs.length).toBeGreaterThan(13);
  expect([costs, costs.at(-1) >= 1]).toEqual([costs.toSorted((a, b) => b - a), true]);
});

test("one that is wrong comes back in ten minutes, one that is right after days, and then no more", async () => {
  const { clock, ann, play, next, answer } = await school();
  await play(ann);
  const first = await next(ann);
  expect(await answer(ann, first, "wrong")).toBe(10 * MINUTE);
  expect(await answer(ann, first, "right"), "an answer that was just shown").toBe(10 * MINUTE);
  expect((await next(ann)).id).not.toBe(first.id);
  clock.now += 10 * MINUTE;
  expect((await next(ann)).id).toBe(first.id);
  expect(await answer(ann, first, "right")).toBe(DAY);
  clock.now += DAY;
  expect((await next(ann)).id).toBe(first.id);
  expect(await answer(ann, first, "right")).toBeNull();
  clock.now += 1000 * DAY;
  expect((await next(ann)).id).not.toBe(first.id);
});

test("older games and house rules are looked through by a job, and show a habit", async () => {
  const { context, ann, play, after } = await school();
  for (let count = 0; count < 11; count++) await play(ann);
  await play(ann, { rules: rulesIdOf({ ...DEFAULT_SWITCHES, extraBonus: 50 }) });
  await play(ann, { hints: true });
  expect((await viewOverview(context, ann)).games).toBe(8);
  await after(0);
  expect(await viewOverview(context, ann)).toMatchObject({
    games: 12,
    habits: [{ habit: "stopping-early", trend: "steady" }],
  });
});

test("a mistake in today's game can be tried by its player, and by nobody else", async () => {
  const { context, ann, user, rounds } = await school();
  const { gameId } = accepted(await playToday(context, ann));
  await rounds(gameId, [ann]);
  const { mistake } = (await viewDay(context, ann)).afterwards.result;
  const id = exerciseId({ ...mistake, gameId });
  expect(accepted(await viewExercise(context, ann, id)).position.dice).toEqual(mistake.dice);
  for (const other of [await user("Bob"), undefined]) {
    expect(await viewExercise(context, other, id)).toEqual({ refused: "no-such-exercise" });
    expect(await answerExercise(context, other, { id, answer: { held: [] } })).toEqual({
      refused: "no-such-exercise",
    });
  }
});

test("asking for an exercise that is none does not have its game studied again", async () => {
  const { context, ann, play } = await school();
  const id = exerciseId({ gameId: await play(ann), round: 99, rollsLeft: 9 });
  const run = vi.spyOn(context.workers, "run");
  for (let count = 0; count < 3; count++) await viewExercise(context, ann, id);
  expect(run).toHaveBeenCalledOnce();
});

test("a game that is not over gives no exercise, which would be a hint", async () => {
  const { context, ann, game, rounds } = await school();
  const gameId = await game([ann]);
  await rounds(gameId, [ann], 12);
  for (let round = 0; round < 12; round++)
    expect(await viewExercise(context, ann, exerciseId({ gameId, round, rollsLeft: 2 }))).toEqual({
      refused: "no-such-exercise",
    });
});

test("a guest's exercises follow them to their account, are in its download, and go with it", async () => {
  const { context, ann, guest, play, next, answer } = await school();
  const gus = await guest("Gus");
  const gameId = await play(gus);
  const first = await next(gus);
  await answer(gus, first, "right");
  await adoptGuest(context, gus.id, ann.id);
  const { games } = JSON.parse(await text(exportAccount(context, ann)));
  expect(games[0].exercises).toContainEqual(
    expect.objectContaining({ position: first.position, rightInARow: 1 }),
  );
  await removeAccount(context, ann.id);
  expect([
    await context.store.practice.ofGame(ann.id, gameId),
    await context.store.practice.habitCosts(ann.id, 9),
  ]).toEqual([[], []]);
});
