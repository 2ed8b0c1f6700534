import { expect, test } from "vitest";
import { after, gameWith, resign, turn } from "@/harness/unit/core-games";
import type { Game } from "./game";
import { asSeenBy } from "./visibility";

const turnsSeen = (game: Game, viewer?: number) =>
  asSeenBy(game, viewer).state.seats.map(({ turns }) => turns.length);
const annAhead = (choices = {}) =>
  after(gameWith({ pace: "own-pace", ...choices }), 0, ...turn(0), ...turn(0, "ones"), ...turn(1));

test("at their own pace, a player sees others' turns only for the rounds that they have played", () => {
  expect([turnsSeen(annAhead(), 0), turnsSeen(annAhead(), 1)]).toEqual([
    [2, 1],
    [1, 1],
  ]);
});

test("a watcher sees the rounds that everyone has played", () => {
  expect(turnsSeen(annAhead())).toEqual([1, 1]);
});

test("a watcher who could still sit down sees none", () => {
  expect(turnsSeen(annAhead({ kind: "open", size: 8 }))).toEqual([0, 0]);
});

test("nothing is hidden once the game is over", () => {
  expect(turnsSeen(after(annAhead(), 0, resign(1)), 1)).toEqual([2, 1]);
});
