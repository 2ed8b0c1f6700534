import { expect, test } from "vitest";
import { after, gameWith, resign, seatFor } from "@/harness/unit/core-games";
import type { Game } from "./game";
import { roundOf, summarise } from "./summary";

const stages = (game: Game) => game.seats.map((_, number) => summarise(game, number).stage);

test("each seat is listed by what it waits for", () => {
  expect(stages(gameWith({ seats: [seatFor("Ann"), seatFor("Bob", {}, { invited: true })] }))).toEqual([
    "lobby",
    "invited",
  ]);
  expect(stages(gameWith())).toEqual(["turn", "waiting"]);
  expect(stages(gameWith({ kind: "shared" }))).toEqual(["device", "device"]);
});

test("a game that is put away comes back when it is one's turn", () => {
  expect(
    stages(gameWith({ seats: ["Ann", "Bob"].map((name) => seatFor(name, {}, { isPutAway: true })) })),
  ).toEqual(["turn", "put-away"]);
});

test("a finished game is listed by its end, with the place", () => {
  expect(summarise(after(gameWith(), 9, resign(0)), 0)).toEqual({
    stage: "finished",
    since: 9,
    round: 0,
    total: 0,
    isOut: true,
    rank: 2,
  });
});

test("in turn, the round is that of whoever is furthest behind and still in", () => {
  const seats = [
    { round: 3, isOut: false },
    { round: 0, isOut: true },
    { round: 2, isOut: false },
  ];
  expect(roundOf({ rules: "mini-dice", pace: "in-turn" }, seats, 0)).toBe(3);
  expect(roundOf({ rules: "mini-dice", pace: "own-pace" }, seats, 0)).toBe(4);
  expect(roundOf({ rules: "mini-dice", pace: "own-pace" }, [{ round: 13, isOut: false }], 0)).toBe(13);
});
