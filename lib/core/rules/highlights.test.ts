import { expect, test } from "vitest";
import { bestTurnOf } from "./highlights";

const turnsOf = (...scores: [number, number?][]) =>
  scores.map(([points, bonus = 0]) => ({ rolls: [], score: { points }, bonus }));

test("the best turn counts a joker's bonus", () => {
  expect(bestTurnOf(turnsOf([50], [5, 100], [40]))?.round).toBe(2);
});

test("a card of zeros has no best turn", () => {
  expect(bestTurnOf(turnsOf([0], [0]))).toBeUndefined();
});
