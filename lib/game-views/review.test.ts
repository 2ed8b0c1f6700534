import { expect, test } from "vitest";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { accepted, createWorld } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import { swingsOf } from "@/lib/core/strategy/win/timeline";
import { wordVerdict } from "@/lib/words/verdict";
import { english } from "@/lib/words/words";
import { reviewGame } from "./review";
import { resign } from "@/lib/play/seat";

test("the story ends with the winner, names the roll that won, and leaves out a private player's moves", async () => {
  const world = await createWorld();
  const { context, users } = world;
  const [ann, bob] = await users("Ann", "Bob");
  const id = await scriptedGame(world, [ann, bob], [CARD_OF_200, { ...CARD_OF_200, yahtzee: "66666" }]);
  const review = accepted(await reviewGame(context, ann, id));
  const { rounds, steps } = await review.story();
  expect([rounds.length, rounds[0].exact, rounds[12].exact, rounds[13].chances]).toEqual([
    14,
    false,
    true,
    [0, 1],
  ]);
  const { roll } = swingsOf(steps);
  expect(roll).toMatchObject({ seat: 1, round: 12, dice: [6, 6, 6, 6, 6], win: { exact: true } });
  // Level before it, Bob wins with a Yahtzee, which comes in 4.6% of turns, and else ties.
  expect(roll!.before).toBeCloseTo(0.5 + 0.046029 / 2, 5);
  expect(review.boardAt(roll!).seats.map(({ total }) => total)).toEqual([200, 200]);
  expect((await accepted(await reviewGame(context, bob, id)).story()).rounds).toBe(rounds);

  await savePreferences(context, bob, { isPrivate: true });
  expect(
    (await accepted(await reviewGame(context, ann, id)).story()).steps.map(({ seat }) => seat),
  ).not.toContain(1);
});

test.each(["in-turn", "own-pace"])(
  "%s, the Champion gambles, and never gives up a chance that it could see",
  async (pace) => {
    const { context, user, game, rounds } = await createWorld();
    const ann = await user("Ann");
    const id = await game([ann], { bots: 2, level: "champion", pace });
    await rounds(id, [ann], 2);
    await resign(context, ann, id);
    const steps = (await accepted(await reviewGame(context, ann, id)).story()).steps.filter(
      ({ seat }) => seat > 0,
    );
    expect(swingsOf(steps).choice).toBeUndefined();
    expect(steps.some(({ played }) => played?.isGamble)).toBe(true);
  },
);

test("the verdict is about me in third place, and its figures add up", async () => {
  const world = await createWorld();
  const players = await world.users("Ann", "Bob", "Cy");
  const id = await scriptedGame(world, players, [
    { ...CARD_OF_200, yahtzee: "66666" },
    CARD_OF_200,
    { ...CARD_OF_200, chance: "11123" },
  ]);
  const verdict = wordVerdict(english, accepted(await reviewGame(world.context, players[2], id)).decider!);
  expect(verdict).toContain("Ann beat you by 62:");
  const [, first, second] = verdict.match(/\d+/g)!.map(Number);
  expect(verdict.includes("losing") ? first - second : first + second).toBe(62);
});
