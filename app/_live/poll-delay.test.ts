import { expect, test } from "vitest";
import { pollDelay } from "./poll-delay";

test("polling slows as the page sits idle", () => {
  expect([0, 2, 5, 60].map((minutes) => pollDelay(1250, minutes * 60_000))).toEqual([
    1250, 1250, 10_000, 30_000,
  ]);
});
