import { expect, test } from "vitest";
import { after, gameWith, resign, roll, seatFor, turn } from "@/harness/unit/core-games";
import { readDice } from "../rules/dice";
import type { Game } from "./game";
import { cancel, labelledSeats } from "./lobby";
import { boxesToConfirm, leave, play } from "./play";

const clocks = (game: Game) => game.seats.map(({ waitingSince }) => waitingSince);
const pad = () => gameWith({ kind: "pad", seats: labelledSeats("ann", [{ name: "Gran" }, { name: "Tim" }]) });

test.each([
  ["not-started", gameWith({ size: 3 }), roll(0)],
  ["game-cancelled", cancel(gameWith(), 0), roll(0)],
  ["wrong-dice", pad(), roll(0)],
  ["wrong-dice", gameWith(), { type: "enter", seat: 0, dice: readDice("66666") } as const],
  [
    "needs-company",
    after(gameWith({ kind: "open", size: 8, seats: [seatFor("Ann")] }), 0, ...turn(0)),
    roll(0),
  ],
])("a move is refused as %s", (refused, game, action) => {
  expect(play(game, action)).toEqual({ refused });
});

test("only the seat on turn has a running clock", () => {
  expect(clocks(after(gameWith(), 7, ...turn(0)))).toEqual([null, 7]);
});

test("a deadline runs for the whole turn, but idleness ends with any roll", () => {
  expect(clocks(after(gameWith({ deadlineDays: 3 }), 7, roll(0)))).toEqual([0, null]);
  expect(clocks(after(gameWith(), 7, roll(0)))).toEqual([7, null]);
});

test("on one device no clock runs", () => {
  expect(clocks(after(gameWith({ kind: "shared" }), 7, ...turn(0)))).toEqual([null, null]);
});

test("a move during a holiday ends it in that game, and the clock keeps what was left", () => {
  const away = seatFor("Ann", { holidays: [{ from: 10, until: 100, year: 1970 }] });
  const game = after(gameWith({ deadlineDays: 3, seats: [away, seatFor("Bob")] }), 50, roll(0));
  expect(game.seats[0]).toMatchObject({ backAt: 50, waitingSince: 40 });
});

test("an open table closes with the first roll of its second round", () => {
  const table = after(gameWith({ kind: "open", size: 8 }), 0, ...turn(0), ...turn(1));
  expect([table.isOpen, after(table, 0, roll(0)).isOpen]).toEqual([true, false]);
});

test("a game ends when one player is left in it", () => {
  expect(after(gameWith(), 9, resign(1))).toMatchObject({ status: "finished", endedAt: 9 });
});

test("leaving frees a seat that play has not reached, and resigns any other", () => {
  const table = after(gameWith({ kind: "open", size: 8 }), 0, ...turn(0));
  expect(leave(table, 1)).toMatchObject({ seats: [{ keeper: { name: "Ann" } }] });
  expect(leave(table, 0)).toMatchObject({ state: { seats: [{ out: "resigned" }, {}] } });
});

test("a zero needs a yes only while a roll is left, and never with real dice", () => {
  const { state } = after(pad(), 0, { type: "enter", seat: 0, dice: readDice("12346") });
  const ours = { ...state, hasRealDice: false };
  const [seat] = state.seats;
  const spent = { ...ours, seats: [{ ...seat, rolls: [...seat.rolls, ...seat.rolls, ...seat.rolls] }] };
  expect(boxesToConfirm(ours, 0, false)).toEqual([
    "fives",
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "large-straight",
    "yahtzee",
  ]);
  expect([boxesToConfirm(spent, 0, false), boxesToConfirm(state, 0, false)]).toEqual([[], []]);
});

test("a player who wants it so is asked about every box", () => {
  expect(boxesToConfirm(after(gameWith(), 0, roll(0)).state, 0, true)).toHaveLength(13);
});
