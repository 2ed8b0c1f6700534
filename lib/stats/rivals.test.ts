import { expect, test } from "vitest";
import { drive } from "@/harness/drive";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { accepted, createWorld } from "@/harness/unit/world";
import { viewGame } from "@/lib/game-views/game-view";
import { resign } from "@/lib/play/seat";
import { viewCareer, viewProfile } from "./profile";
import { beatenBots } from "./rivals";

const CARD_OF_250 = { ...CARD_OF_200, yahtzee: "66666" };

async function threeGames() {
  const world = await createWorld();
  const [gran, bob] = [await world.guest("Gran"), await world.user("Bob")];
  await scriptedGame(world, [gran, bob], [CARD_OF_250, CARD_OF_200]);
  await resign(world.context, gran, await world.game([gran, bob], { rules: "yatzy" }));
  await world.after(0);
  return { ...world, gran, bob, last: await scriptedGame(world, [gran, bob], [CARD_OF_250, CARD_OF_200]) };
}

test("a result counts its own game once, before the job has counted it and after", async () => {
  const { context, after, gran, last } = await threeGames();
  const record = [{ name: "Bob", games: 3, ahead: 2, behind: 1 }];
  expect((await viewGame(context, gran, last)).rivals).toMatchObject(record);
  await after(0);
  expect((await viewGame(context, gran, last)).rivals).toMatchObject(record);
});

test("a watcher is shown nobody's record", async () => {
  const { context, user, last } = await threeGames();
  expect((await viewGame(context, await user("Cy"), last)).rivals).toBeUndefined();
});

test("a career adds up all rule sets", async () => {
  const { context, after, gran } = await threeGames();
  await after(0);
  expect(await viewCareer(context, gran)).toMatchObject({
    games: 3,
    wins: 2,
    best: 250,
    rivals: [{ name: "Bob", ahead: 2, behind: 1 }],
  });
});

test("a guest's figures open to that guest alone", async () => {
  const { context, after, gran, bob } = await threeGames();
  await after(0);
  expect(accepted(await viewProfile(context, gran, undefined, { page: 1 })).statistics.games).toBe(2);
  expect(await viewProfile(context, bob, "Gran", { page: 1 })).toEqual({ refused: "no-such-player" });
});

test("a bot is beaten once I have finished ahead of it", async () => {
  const { context, after, user, game } = await createWorld();
  const ann = await user("Ann");
  await resign(context, ann, await game([ann], { bots: 1, level: "champion" }));
  const id = await game([ann], { bots: 1, level: "beginner" });
  await drive(context, id, [ann], () => "perfect");
  await after(0);
  expect(await beatenBots(context, ann)).toEqual(["beginner"]);
});
