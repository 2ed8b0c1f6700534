import { expect, test } from "vitest";
import { momentAfterRunning, daysLeft, holidayAt, holidaysSince, runningTimeBetween } from "./holiday";

const DAY = 86_400_000;
const holidays = [
  { from: 10, until: 20, year: 2027 },
  { from: 30, until: 40, year: 2027 },
];

test("a holiday includes its first moment, and not its end", () => {
  expect([9, 10, 19, 20].map((now) => holidayAt(holidays, now)?.until)).toEqual([
    undefined,
    20,
    20,
    undefined,
  ]);
});

test("a clock runs only between holidays", () => {
  expect([
    runningTimeBetween(holidays, 0, 50),
    runningTimeBetween(holidays, 15, 35),
    runningTimeBetween(holidays, 12, 18),
  ]).toEqual([30, 10, 0]);
});

test("a wait is put off by each holiday that begins before it is over", () => {
  expect([10, 11, 21].map((length) => momentAfterRunning(holidays, 0, length))).toEqual([10, 21, 41]);
});

test("a holiday in which the player has moved no longer counts, and a later one does", () => {
  expect(holidaysSince(holidays, 15)).toEqual([{ from: 30, until: 40, year: 2027 }]);
});

test("each day that was begun comes off its own year's thirty", () => {
  const taken = [
    { from: 0, until: 2 * DAY + 1, year: 2027 },
    { from: 9 * DAY, until: 9 * DAY, year: 2027 },
  ];
  expect([daysLeft(taken, 2027), daysLeft(taken, 2028)]).toEqual([26, 30]);
});
