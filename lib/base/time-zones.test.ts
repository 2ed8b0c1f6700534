import { expect, test } from "vitest";
import { isTimeZone, TIME_ZONES } from "./time-zones";

test("zones go by today's names, all of which are understood", () => {
  expect(TIME_ZONES.filter((zone) => /Kolkata|Calcutta|Kyiv|Kiev/.test(zone))).toEqual([
    "Asia/Kolkata",
    "Europe/Kyiv",
  ]);
  expect([...TIME_ZONES, "Asia/Calcutta"].filter((zone) => !isTimeZone(zone))).toEqual([]);
});
