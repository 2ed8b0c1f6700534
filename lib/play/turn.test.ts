import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { DAY, MINUTE } from "@/lib/base/time";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { gamesAwaiting, myGames } from "@/lib/game-views/my-games";
import { gameRecord } from "@/lib/game-views/record";
import { makeMove } from "./turn";
import { viewGame } from "@/lib/game-views/game-view";

const miniDice = ruleSetOf("mini-dice");

async function twoPlayers() {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  return { ...world, ann, bob, cy, id: await world.game([ann, bob]) };
}

test("one Roll sent many times, to two processes, is one roll", async () => {
  const { context, otherProcess, load, ann, id } = await twoPlayers();
  const contexts = [context, await otherProcess()];
  const outcomes = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      makeMove(contexts[index % 2], ann, id, { moveCount: 0, held: [] }),
    ),
  );
  expect(outcomes.filter((outcome) => "refused" in outcome)).toEqual(
    Array(19).fill({ refused: "stale-move" }),
  );
  expect((await load(id)).log).toHaveLength(1);
});

test("a refused move changes nothing", async () => {
  const { load, move, ann, bob, cy, id } = await twoPlayers();
  await move(id, ann);
  const before = await load(id);
  for (const [viewer, fields, refused] of [
    [cy, {}, "not-seated"],
    [bob, {}, "not-your-turn"],
    [ann, { moveCount: "0" }, "stale-move"],
    [ann, { moveCount: "" }, "bad-form"],
    [ann, { category: "" }, "unknown-category"],
    [ann, { category: ["ones", "twos"] }, "unknown-category"],
    [ann, { hold: "-1" }, "bad-hold"],
    [ann, { hold: ["0", "1", "2", "3", "4"] }, "all-held"],
    [ann, { category: "yahtzee" }, "confirm-score"],
  ] as const) {
    expect(await move(id, viewer, fields)).toMatchObject({ refused });
  }
  expect(await load(id)).toEqual(before);
});

test("a zero needs no confirmation after the third roll", async () => {
  const { load, move, ann, id } = await twoPlayers();
  for (let roll = 0; roll < 3; roll++) await move(id, ann);
  accepted(await move(id, ann, { category: "yahtzee" }));
  expect((await load(id)).state.seats[0].card).toEqual({ yahtzee: 0 });
});

test("neither the view nor the record holds the secret until the game is over", async () => {
  const { context, load, rounds, turn, ann, bob, id } = await twoPlayers();
  const { secret } = await load(id);
  await rounds(id, [ann, bob], 12);
  await turn(id, ann);
  expect(
    JSON.stringify([await viewGame(context, ann, id), await gameRecord(context, ann, id)]),
  ).not.toContain(secret);
  await turn(id, bob);
  expect((await gameRecord(context, undefined, id))?.fairness.secret).toBe(secret);
});

test("the view tells what the others did since my last turn", async () => {
  const { context, game, turn, ann, bob, cy } = await twoPlayers();
  const id = await game([ann, bob, cy]);
  const latest = async () => (await viewGame(context, bob, id))?.latest.map(({ seat }) => seat.name);
  for (const player of [ann, bob, cy]) await turn(id, player);
  expect(await latest()).toEqual(["Cy"]);
  await turn(id, ann);
  expect(await latest()).toEqual(["Cy", "Ann"]);
});

test("games wait for months, longest waiting first, and finished ones come in pages", async () => {
  const { context, clock, game, move, rounds, ann, id } = await twoPlayers();
  const solos: string[] = [];
  for (let count = 0; count < 12; count++) {
    clock.now += MINUTE;
    solos.push(await game([ann]));
  }
  clock.now += 200 * DAY;
  expect(await gamesAwaiting(context, ann)).toEqual([id, ...solos]);
  accepted(await move(id, ann));

  for (const solo of solos.slice(1)) {
    clock.now += MINUTE;
    await rounds(solo, [ann]);
  }
  expect(await myGames(context, ann, 1)).toMatchObject({
    open: { length: 2 },
    finished: { length: 10 },
    continued: ["finished"],
  });
  expect(await myGames(context, ann, 2)).toMatchObject({ finished: [{ id: solos[1] }], continued: [] });
});

test("after any forms at all, what is stored beside the log agrees with its rows", async () => {
  const { database, game, move, ann, bob } = await twoPlayers();
  const form = fc.oneof(
    fc.constant({}),
    fc.record({ hold: fc.subarray(["0", "1", "2", "3", "4"]) }),
    fc.record({ confirm: fc.constantFrom(...miniDice.categories.map(({ id }) => id)) }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(ann, bob), form), { maxLength: 150, size: "max" }),
      async (forms) => {
        const id = await game([ann, bob]);
        for (const [viewer, fields] of forms) await move(id, viewer, fields);
        const { seats, moves } = database.tables;
        const log = await database.orm.select().from(moves).where(eq(moves.gameId, id));
        const scores = log.filter(({ type }) => type === "score");
        const expected = [ann, bob].map((player, seat) => {
          const own = scores.filter((score) => score.seat === seat);
          const stage = scores.length % 2 === seat ? "turn" : "waiting";
          return {
            userId: player.id,
            round: own.length,
            total: own.reduce((sum, { points }) => sum + points!, 0),
            isOut: false,
            stage: scores.length === 26 ? "finished" : stage,
          };
        });
        expect(
          await database.orm.select().from(seats).where(eq(seats.gameId, id)).orderBy(seats.seat),
        ).toMatchObject(expected);
      },
    ),
    { numRuns: 15 },
  );
});
