import { expect, test } from "vitest";
import { rateLimit } from "./rate-limit";

test("each address has its own minute, in which a poll counts a tenth", () => {
  const allows = rateLimit(2);
  expect(["/", ...Array(11).fill("/poll/turns")].filter((path) => allows("a", path, 0))).toHaveLength(11);
  expect([allows("a", "/", 59_999), allows("b", "/", 59_999), allows("a", "/", 60_000)]).toEqual([
    false,
    true,
    true,
  ]);
});
