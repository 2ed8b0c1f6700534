import { expect, test } from "vitest";
import { createWorld } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { myGames } from "@/lib/game-views/my-games";
import { gameRecord } from "@/lib/game-views/record";
import { viewGame } from "@/lib/game-views/game-view";

test("the view and the record show the others only as far as one has played, and a watcher what everyone has", async () => {
  const { context, users, game, rounds, move, load } = await createWorld();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  const id = await game([ann, bob, cy], { pace: "own-pace" });
  await Promise.all([rounds(id, [ann], 13), rounds(id, [bob], 5), rounds(id, [cy], 2)]);
  for (const player of [bob, cy]) await move(id, player);

  async function movesSeenBy(viewer?: Viewer) {
    const [view, record] = [(await viewGame(context, viewer, id))!, (await gameRecord(context, viewer, id))!];
    const counts = view.seats.map(({ turns, rolls }) => 2 * turns.length + rolls.length);
    expect(
      record.players.map(({ seat }) => record.moves.filter((made) => made.seat === seat).length),
    ).toEqual(counts);
    expect(record.players.map(({ total }) => total)).toEqual(
      view.seats.map(({ turns }) => turns.reduce((total, turn) => total + turn.score.points, 0)),
    );
    return counts;
  }
  expect(await movesSeenBy(ann)).toEqual([26, 11, 5]);
  expect(await movesSeenBy(bob)).toEqual([10, 11, 5]);
  expect(await movesSeenBy(cy)).toEqual([4, 4, 5]);
  expect(await movesSeenBy()).toEqual([4, 4, 4]);

  await Promise.all([rounds(id, [bob], 8), rounds(id, [cy], 10)]);
  expect((await load(id)).status).toBe("playing");
  await rounds(id, [cy], 1);
  expect((await load(id)).status).toBe("finished");
});

test("home shows everyone's total, except where the pace hides it", async () => {
  const { context, users, game, turn } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  for (const pace of ["in-turn", "own-pace"] as const) await turn(await game([bob, ann], { pace }), bob);
  const lines = (await myGames(context, ann, 1)).open.toSorted((a, b) => a.pace.localeCompare(b.pace));
  expect(lines.map(({ entrants }) => entrants.map(({ total }) => total && "some"))).toEqual([
    [0, "some"],
    [0, undefined],
  ]);
});
