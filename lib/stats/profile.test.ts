import { expect, test } from "vitest";
import { CARD_OF_200, scriptedGame } from "@/test/scripted-game";
import { createWorld } from "@/test/world";
import { viewGame } from "../play/view";
import { viewProfile } from "./profile";

test("a game that ends 200 to 200 is a win for both, a solo game for nobody, and an unfinished one stays unlisted", async () => {
  const world = await createWorld();
  const [ann, bob] = await world.users("Ann", "Bob");
  const tie = await scriptedGame(world, [ann, bob], [CARD_OF_200, CARD_OF_200]);
  await scriptedGame(world, [ann], [{ ...CARD_OF_200, yahtzee: "66666" }]);
  const unfinished = await world.game([ann, bob]);

  expect((await viewGame(world.context, undefined, tie))?.seats).toMatchObject([
    { total: 200, rank: 1 },
    { total: 200, rank: 1 },
  ]);
  expect(await viewProfile(world.context, "bob")).toMatchObject({ games: 1, wins: 1, ties: 1 });
  const profile = await viewProfile(world.context, "Ann");
  expect(profile).toMatchObject({ games: 2, wins: 1, ties: 1, best: 250, mean: 225, yahtzees: 1 });
  expect(JSON.stringify(profile)).not.toContain(unfinished);
});
