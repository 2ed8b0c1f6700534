import { expect, onTestFinished, test, vi } from "vitest";
import { accepted } from "@/harness/drive";
import { createWorld } from "@/harness/unit/world";
import { SECOND } from "@/lib/base/time";
import { sum } from "@/lib/core/rules/dice";
import { hintFor } from "@/lib/game-views/coaching";
import { viewGame } from "@/lib/game-views/game-view";
import { reviewGame } from "@/lib/game-views/review";
import { viewCareer, viewProfile } from "@/lib/stats/profile";
import { ALL_TIME } from "@/lib/stats/scale";
import { english } from "@/lib/words/words";
import { startWorkers } from "@/server/workers";
import { viewBoard } from "./board";

const RULES = "house&upperBonus=0&extraBonus=50&joker=free&fiveAlikeHouse=1";

/** With threads of its own, which have solved nothing yet. */
async function unsolvedWorld() {
  const world = await createWorld();
  const workers = startWorkers(".", world.context.log);
  onTestFinished(workers.close);
  Object.assign(world.context, { workers });
  return {
    ...world,
    solved: () => expect.poll(() => workers.isCoachReady(RULES), { timeout: 60_000 }).toBe(true),
  };
}

test("people play on while their rules are solved, and the bot, the hint and the chances follow", async () => {
  const { context, user, game, turn, move, load, after, solved } = await unsolvedWorld();
  const ann = await user("Ann");
  // These rules are solved within a second, which the test would have to race.
  const isReady = vi.spyOn(context.workers, "isCoachReady").mockReturnValue(false);
  const id = await game([ann], { rules: RULES, pace: "own-pace", bots: 1, level: "champion", hints: true });
  const board = async () => viewBoard(context, ann, english, accepted(await viewGame(context, ann, id)));
  await turn(id, ann);
  accepted(await move(id, ann));
  await after(SECOND);
  expect([(await load(id)).state.seats[1].turns, await hintFor(context, ann, id)]).toEqual([
    [],
    { refused: "coach-thinking" },
  ]);
  expect(await board()).toMatchObject({
    isThinking: true,
    seats: [{ chance: undefined }, { nudge: undefined }],
  });

  isReady.mockRestore();
  await solved();
  await after(SECOND);
  expect((await load(id)).state.seats[1].turns).toHaveLength(13);
  expect(await hintFor(context, ann, id)).toMatchObject({ rules: RULES, win: { exact: false } });
  expect(await board()).toMatchObject({
    isThinking: undefined,
    seats: [{ chance: expect.stringContaining("%") }, {}],
  });
});

test("a game under house rules counts as a win, and for no rating, mean or leaderboard", async () => {
  const { context, users, game, rounds, after, solved } = await unsolvedWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob], { rules: RULES });
  await rounds(id, [ann, bob]);
  await after(SECOND);
  const { statistics } = accepted(await viewProfile(context, ann, undefined, { page: 1 }));
  expect(statistics).toMatchObject({
    rules: "house",
    games: 1,
    rating: undefined,
    perfect: undefined,
    summary: { cards: 0 },
    history: { lines: [{ isFullCard: true }] },
  });
  const careers = [await viewCareer(context, ann), await viewCareer(context, bob)];
  expect([sum(careers.map(({ wins }) => wins)), careers[0].rivals]).toMatchObject([
    1,
    [{ name: "Bob", games: 1 }],
  ]);
  expect(await context.store.stats.topScores("house", ALL_TIME, 10)).toEqual([]);

  expect(await reviewGame(context, ann, id)).toEqual({ refused: "coach-thinking" });
  await solved();
  const [{ seat, review }] = accepted(await reviewGame(context, ann, id)).seats;
  expect(review.average + review.luck - review.cost).toBeCloseTo(seat.total, 2);
});
