import { expect, test } from "vitest";
import type { Card, CategoryId } from "../rules/rule-set";
import { ruleSetOf } from "../rules/rule-sets";
import { type SeatState, UNPLAYED } from "../rules/state";
import { needsOf } from "./last-round";

/** A card of zeros, but for these points and these open boxes. */
function seat(points: Card, ...open: CategoryId[]): SeatState {
  const filled = ruleSetOf("classic").categories.filter(({ id }) => !open.includes(id));
  return { ...UNPLAYED, card: Object.fromEntries(filled.map(({ id }) => [id, points[id] ?? 0])) };
}

const needs = (...seats: SeatState[]) => needsOf(ruleSetOf("classic"), seats);

test("nothing is said before everybody is in the last round", () => {
  expect(needs(seat({}, "ones"), seat({}, "ones", "twos"))).toEqual([]);
});

test("each needs the least value of their box that passes the leader", () => {
  expect(
    needs(seat({ chance: 12 }, "ones"), seat({}, "fours"), seat({}, "twos"), seat({ ones: 2 }, "twos")),
  ).toEqual([
    { is: "leads" },
    { is: "wins", category: "fours", points: 16, isJoker: false },
    { is: "beaten" },
    { is: "ties", category: "twos", points: 10, isJoker: false },
  ]);
});

test("the upper bonus and a joker's bonus count", () => {
  const leader = seat({ chance: 30, yahtzee: 50, sixes: 12 });
  const [, upper, joker] = needs(
    leader,
    seat({ sixes: 24, fives: 20, fours: 16 }, "ones"),
    seat({ yahtzee: 50 }, "small-straight"),
  );
  expect([upper, joker]).toEqual([
    { is: "wins", category: "ones", points: 3, isJoker: false },
    { is: "wins", category: "small-straight", points: 30, isJoker: true },
  ]);
});
