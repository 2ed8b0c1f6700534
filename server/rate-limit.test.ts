import { expect, test } from "vitest";
import { rateLimit } from "./rate-limit";
import { routeOf } from "./routes";

test("each address has its own minute, in which a poll counts a tenth", () => {
  const limit = rateLimit(2);
  const allows = (address: string, path: string, now: number) => limit(address, routeOf(path), now);
  expect(["/", ...Array(11).fill("/poll/turns")].filter((path) => allows("a", path, 0))).toHaveLength(11);
  expect([allows("a", "/", 59_999), allows("b", "/", 59_999), allows("a", "/", 60_000)]).toEqual([
    false,
    true,
    true,
  ]);
});
