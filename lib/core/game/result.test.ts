import { expect, test } from "vitest";
import { after, gameWith, miss, resign, seatFor, turn } from "@/harness/unit/core-games";
import { botSeat } from "./lobby";
import { isDeserted, isRated, movesRatings, resultOf } from "./result";

test("a shared first place is a tie, and a card alone is solo", () => {
  expect([resultOf([1, 2], 0), resultOf([1, 1, 3], 1), resultOf([1, 1, 3], 2), resultOf([1], 0)]).toEqual([
    "won",
    "tied",
    "lost",
    "solo",
  ]);
});

test.each([
  ["two accounts", true, {}],
  ["a lobby for two", true, { seats: [seatFor("Ann")], size: 2 }],
  ["one player", false, { seats: [seatFor("Ann")] }],
  ["hints", false, { hints: true }],
  ["a bot", false, { seats: [seatFor("Ann"), seatFor("Bob"), botSeat("steady")] }],
  ["a guest", false, { seats: [seatFor("Ann"), seatFor("Bob", { isGuest: true })] }],
  ["an open table", false, { kind: "open" as const }],
])("with %s, being rated is %s", (_, rated, choices) => {
  expect(isRated(gameWith(choices))).toBe(rated);
});

test("a win without a roll moves ratings only if it was conceded", () => {
  const timedOut = { type: "out", seat: 0, reason: "timed-out" } as const;
  expect(movesRatings(after(gameWith(), 0, timedOut))).toBe(false);
  expect(movesRatings(after(gameWith(), 0, resign(0)))).toBe(true);
  expect(movesRatings(after(gameWith(), 0, miss(0), ...turn(1), timedOut))).toBe(true);
});

test("a game is deserted when the last player in it has missed their turn too", () => {
  const timedOut = { type: "out", seat: 0, reason: "timed-out" } as const;
  const game = after(gameWith({ deadlineDays: 1 }), 0, miss(0));
  expect(isDeserted(after(game, 0, miss(1), timedOut), 0)).toBe(true);
  expect(isDeserted(after(game, 0, ...turn(1), timedOut), 0)).toBe(false);
});
