import { expect, test } from "vitest";
import { accepted, createWorld, type World } from "@/harness/unit/world";
import { resign } from "@/lib/play/seat";
import { viewGame } from "@/lib/game-views/game-view";
import { english } from "@/lib/words/words";
import { gamePreview } from "./game-preview";

test("a picture tells nothing of the play until the game is over, and then ranks the totals", async () => {
  const sceneIn = async ({ context }: World, id: string) =>
    gamePreview(english, (await viewGame(context, undefined, id))!);
  const world = await createWorld();
  const players = await world.users("Ann", "Bob");
  const id = await world.game(players, { pace: "own-pace" });
  const atStart = await sceneIn(world, id);
  expect(atStart.headline).toMatch(/^Ann and Bob play /);

  await world.rounds(id, [players[1]]);
  expect(await sceneIn(world, id)).toEqual(atStart);

  await world.turn(id, players[0]);
  accepted(await resign(world.context, players[0], id));
  const [ann, bob] = (await viewGame(world.context, undefined, id))!.seats;
  expect((await sceneIn(world, id)).rows).toMatchObject([
    { name: "Bob", result: { rank: 1, place: "1st", total: String(bob.total) } },
    { name: "Ann", result: { rank: 2, place: "2nd", total: String(ann.total) } },
  ]);
});
