import { expect, test } from "vitest";
import { gameWith, seatFor } from "@/harness/unit/core-games";
import {
  canBeNudged,
  deadlineOf,
  dueAtOf,
  isAbsent,
  restartForNewKeeper,
  shiftAfterOutage,
  shownAwayUntil,
} from "./clock";

const DAY = 86_400_000;
const holiday = (from: number, until: number) => ({ from, until, year: 1970 });
const waiting = (user = {}, details = {}) => seatFor("Ann", user, { waitingSince: 0, ...details });
const clockWith = (...holidays: object[]) => ({
  ...seatFor("Ann", { holidays }),
  gameId: "game",
  seat: 0,
  waitingSince: 100,
});

test("the warning comes when four fifths of a deadline have passed", () => {
  expect(deadlineOf({ deadlineDays: 1 }, 1000)).toEqual({ warnAt: 69_121_000, dueAt: 86_401_000 });
});

test("a holiday puts a deadline off by its length", () => {
  expect(deadlineOf({ deadlineDays: 1 }, 0, [holiday(10, 510)])?.dueAt).toBe(86_400_500);
});

test("the daily game is due an hour after its day, holiday or not", () => {
  const due = dueAtOf({ kind: "daily", day: 1, deadlineDays: null }, 0, [holiday(0, Infinity)]);
  expect(new Date(due!).toISOString()).toBe("2026-01-02T01:00:00.000Z");
});

test("nobody is told of a holiday in the daily game, or of a suspended player's", () => {
  const holidays = [holiday(0, 100)];
  expect([
    shownAwayUntil({ kind: "fixed" }, waiting({ holidays }), 50),
    shownAwayUntil({ kind: "daily" }, waiting({ holidays }), 50),
    shownAwayUntil({ kind: "fixed" }, waiting({ holidays, suspendedAt: 0 }), 50),
  ]).toEqual([100, undefined, undefined]);
});

test("a week of idleness is absence, unless the game has a deadline", () => {
  expect([7 * DAY - 1, 7 * DAY].map((now) => isAbsent(gameWith(), waiting(), now))).toEqual([false, true]);
  expect(isAbsent(gameWith({ deadlineDays: 7 }), waiting(), 30 * DAY)).toBe(false);
});

test("a holiday is not idleness", () => {
  const seat = waiting({ holidays: [holiday(DAY, 11 * DAY)] });
  expect([16 * DAY, 17 * DAY].map((now) => isAbsent(gameWith(), seat, now))).toEqual([false, true]);
});

test("a suspended player is absent at once", () => {
  expect(isAbsent(gameWith({ deadlineDays: 7 }), waiting({ suspendedAt: 0 }), 1)).toBe(true);
});

test("a player can be nudged once a day", () => {
  expect([DAY - 1, DAY].map((now) => canBeNudged(waiting({}, { nudgedAt: 0 }), now))).toEqual([false, true]);
});

test("after an outage, a clock that a holiday had stopped gets back only what it lost", () => {
  // The server was down from 1000 to 2000, and the holiday covers 600 of that.
  expect(shiftAfterOutage([clockWith(holiday(1400, 9000))], 1000, 2000)).toEqual({
    startedBy: 1500,
    later: 1000,
    restarts: [{ gameId: "game", seat: 0, from: 1100, to: 500 }],
  });
});

test("a seat's new keeper gets what was left on its clock", () => {
  expect(restartForNewKeeper(clockWith(holiday(150, 9000)), 1000)).toMatchObject({ from: 100, to: 950 });
});
