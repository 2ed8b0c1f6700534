import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { hintFor, liveChances } from "./coaching";
import { addBot } from "@/lib/play/lobby";
import { recordOf } from "./record";
import { reviewGame } from "./review";
import { resign } from "@/lib/play/seat";
import { viewGame } from "./game-view";

test("hints are for the player on turn, and only where the game allows them", async () => {
  const { context, users, game, move } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const [without, withHints] = [await game([ann, bob]), await game([ann, bob], { hints: true })];
  expect(await hintFor(context, ann, withHints)).toEqual({ refused: "roll-first" });
  for (const id of [without, withHints]) await move(id, ann);
  expect(await hintFor(context, ann, without)).toEqual({ refused: "hints-off" });
  expect(await reviewGame(context, ann, without)).toEqual({ refused: "not-over" });
  expect(await hintFor(context, bob, withHints)).toEqual({ refused: "not-your-turn" });
  expect(accepted(await hintFor(context, ann, withHints)).options[0].givesUp).toBe(0);
});

test("a hint goes by the win only against others", async () => {
  const { context, users, game, move } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const winIn = async (id: string) => {
    await move(id, ann);
    return accepted(await hintFor(context, ann, id)).win;
  };
  expect(await winIn(await game([ann], { hints: true }))).toBeUndefined();
  expect(await winIn(await game([ann, bob], { hints: true }))).toMatchObject({ exact: false });
});

test("chances show to watchers and with hints, and in a rated game to nobody", async () => {
  const { context, users, game } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const shown = (id: string) =>
    Promise.all(
      [ann, undefined].map(
        async (viewer) => (await liveChances(context, (await viewGame(context, viewer, id))!)) !== undefined,
      ),
    );
  expect(await shown(await game([ann, bob]))).toEqual([false, false]);
  expect(await shown(await game([ann, bob], { hints: true }))).toEqual([true, true]);
  expect(await shown(await game([ann], { bots: 1 }))).toEqual([false, true]);
});

test("bots reply within the move that gave them the turn, with dice that verify", async () => {
  const { context, user, game, turn, rounds, load } = await createWorld();
  const ann = await user("Ann");
  const id = await game([ann], { rules: "yatzy", players: 3, bots: 1, level: "perfect" });
  const added = await Promise.all(
    [1, 2].map(() => addBot(context, ann, id, { level: "perfect", seatsSeen: 2 })),
  );
  expect(added.filter((outcome) => "refused" in outcome)).toHaveLength(1);
  await turn(id, ann);
  expect(await viewGame(context, ann, id)).toMatchObject({
    me: { isToMove: true },
    latest: [{ seat: { bot: "perfect", twin: 1 } }, { seat: { bot: "perfect", twin: 2 } }],
  });
  await rounds(id, [ann], 14);
  expect(verifyRecord(recordOf(await load(id), undefined, Date.now())).problem).toBeUndefined();
});

test("at their own pace a bot's card stays hidden, and bots finish a game that the last person leaves", async () => {
  const { context, user, game, load } = await createWorld();
  const ann = await user("Ann");
  expect(
    (await viewGame(context, ann, await game([ann], { bots: 1, pace: "own-pace" })))?.seats[1].total,
  ).toBe(0);
  const id = await game([ann], { bots: 2 });
  await resign(context, ann, id);
  expect((await load(id)).status).toBe("finished");
  expect(accepted(await reviewGame(context, ann, id)).seats.map(({ review }) => review.turns.length)).toEqual(
    [0, 13, 13],
  );
});
