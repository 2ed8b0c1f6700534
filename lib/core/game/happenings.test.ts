import { expect, test } from "vitest";
import { after, gameWith, miss, seatFor, turn } from "@/harness/unit/core-games";
import type { Game } from "./game";
import { happeningsOf } from "./happenings";
import { cancel, start, withoutSeats, withSeats } from "./lobby";

const [ann, bob] = [seatFor("Ann"), seatFor("Bob")];
const lobby = gameWith({ size: 4, seats: [ann, bob, seatFor("Cy", {}, { invited: true })] });
const without = (seat: number) => withoutSeats(lobby, (_, number) => number === seat);
const game = gameWith();

test.each<[string, Game, Game, string | undefined, string[]]>([
  ["the host hears who left", lobby, without(1), "bob", ["ann: left, by bob"]],
  [
    "the host hears who declined, and that nobody is expected now",
    lobby,
    without(2),
    "cy",
    ["ann: declined, by cy", "ann: answered, by cy"],
  ],
  [
    "the host hears of the last yes",
    lobby,
    withSeats(lobby, [ann, bob, seatFor("Cy")]),
    "cy",
    ["ann: answered, by cy"],
  ],
  ["whoever is removed is told", lobby, without(1), "ann", ["bob: removed, by ann"]],
  [
    "whoever has not accepted is told of the start",
    lobby,
    start(lobby),
    "ann",
    ["cy: began-without, by ann"],
  ],
  [
    "all but the host hear that it is called off",
    lobby,
    cancel(lobby, 0),
    "ann",
    ["bob: cancelled, by ann", "cy: cancelled, by ann"],
  ],
  [
    "a game that the clock calls off is abandoned",
    game,
    cancel(game, 0),
    undefined,
    ["ann: abandoned, by ann", "bob: abandoned, by bob"],
  ],
  ["a missed turn is told to its player", game, after(game, 0, miss(0)), undefined, ["ann: missed, by ann"]],
  [
    "whoever is put out is told",
    game,
    after(game, 0, { type: "out", seat: 0, reason: "absent" }),
    "bob",
    ["ann: put-out, by bob"],
  ],
  ["an ordinary turn is no happening", game, after(game, 0, ...turn(0)), "ann", []],
  [
    "everyone hears who was let back in",
    game,
    { ...game, seats: [ann, seatFor("Di", {}, { isReadmitted: true })] },
    "di",
    ["ann: readmitted, by di", "bob: readmitted, by di"],
  ],
])("%s", (_, before, changed, actorId, told) => {
  expect(
    happeningsOf(before, changed, actorId).map(
      ({ userId, kind, otherId }) => `${userId}: ${kind}, by ${otherId}`,
    ),
  ).toEqual(told);
});
