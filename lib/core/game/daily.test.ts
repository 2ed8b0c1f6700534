import { expect, test } from "vitest";
import { isSealed } from "./daily";
import { dayAt } from "./day";

test("days are counted from 1 January 2026, in UTC", () => {
  expect(
    ["2026-01-01T00:00Z", "2026-01-01T23:59Z", "2027-01-01T00:00Z"].map((time) => dayAt(Date.parse(time))),
  ).toEqual([1, 1, 366]);
});

test("a daily game is sealed until an hour after its day", () => {
  const sealedAt = (time: string) => isSealed({ kind: "daily", day: 1 }, Date.parse(time));
  expect([sealedAt("2026-01-02T00:59Z"), sealedAt("2026-01-02T01:00Z")]).toEqual([true, false]);
});

test("practice is never sealed", () => {
  expect(isSealed({ kind: "practice", day: 1 }, 0)).toBe(false);
});
