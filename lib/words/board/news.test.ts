import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { DAY } from "@/lib/base/time";
import { viewGame } from "@/lib/game-views/game-view";
import { english } from "../words";
import { newsOf } from "./news";

test("a missed turn is told with its reason, and without dice", async () => {
  const { context, users, game, turn, after } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob], { deadlineDays: 1 });
  await turn(id, ann);
  await after(DAY);
  expect(newsOf(english, accepted(await viewGame(context, ann, id)))).toEqual([
    { seat: 1, text: "Bob ran out of time and got 0 in Ones." },
  ]);
});
