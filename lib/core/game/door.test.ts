import { expect, test } from "vitest";
import { after, gameWith, roll, seatFor, turn } from "@/harness/unit/core-games";
import { accepted } from "@/harness/drive";
import { isToMove } from "../rules/state";
import { isSpare, takesLateComers, withLateSeat } from "./door";
import { type Game, withState } from "./game";
import { play } from "./play";

const BOXES = ["ones", "twos", "threes", "fours"];
const toMove = ({ state }: Game) => state.seats.flatMap((_, seat) => (isToMove(state, seat) ? seat : []));

/** Ann and Bob have had two turns each when Cy comes. */
function withLateCy() {
  const game = after(
    gameWith({ hints: true }),
    0,
    ...BOXES.slice(0, 2).flatMap((box) => [...turn(0, box), ...turn(1, box)]),
  );
  return accepted<Game>(withLateSeat(game, seatFor("Cy")));
}

test("a late-comer plays the rounds that they missed at once, and then waits for their turn", () => {
  const game = withLateCy();
  expect(toMove(game)).toEqual([0, 2]);
  const level = after(game, 0, ...turn(2, "ones"), ...turn(2, "twos"));
  expect(toMove(level)).toEqual([0]);
  expect(play(level, roll(2))).toEqual({ refused: "not-your-turn" });
  expect(toMove(after(level, 0, ...turn(0, "threes"), ...turn(1, "threes")))).toEqual([2]);
});

test("the table waits for a late-comer who is behind", () => {
  const game = after(withLateCy(), 0, ...turn(0, "threes"));
  expect(toMove(game)).toEqual([2]);
  expect(toMove(after(game, 0, ...turn(2, "ones")))).toEqual([2]);
});

test("a log with a late-comer replays to the same state", () => {
  const game = after(withLateCy(), 0, ...turn(2, "ones"), ...turn(0, "threes"));
  expect(withState(game).state).toEqual(game.state);
});

test.each([
  ["with hints", true, { hints: true }],
  ["with a guest", true, { seats: [seatFor("Ann"), seatFor("Gus", { isGuest: true })] }],
  ["that is rated", false, {}],
  ["that a second account would make rated", false, { seats: [seatFor("Ann")] }],
  ["of a league", false, { hints: true, leagueId: "league" }],
  ["of eight", false, { hints: true, seats: [..."ABCDEFGH"].map((name) => seatFor(name)) }],
] as const)("a game %s takes late-comers: %s", (_, takes, choices) => {
  expect(takesLateComers(gameWith(choices))).toBe(takes);
});

test("a guest's seat is spare until it has moved, or for as long as it has a namesake", () => {
  const guest = (name: string, id: string) => seatFor(name, { id, isGuest: true });
  const seats = [
    guest("Ann", "ann"),
    guest("Bob", "old"),
    guest("Cy", "cy"),
    guest("bob", "new"),
    guest("Di", "di"),
  ];
  const game = after(gameWith({ seats }), 0, ...turn(0), ...turn(1), ...turn(2));
  expect(seats.map((_, seat) => isSpare(game, seat))).toEqual([false, true, false, true, true]);
});
