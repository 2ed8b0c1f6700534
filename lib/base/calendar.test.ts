import { expect, test } from "vitest";
import { dateIn, dayBefore, endOfDay } from "./calendar";

test("a day ends at 01:00 where the clocks skip midnight", () => {
  expect(endOfDay("America/Havana", "2024-03-09")).toBe(Date.parse("2024-03-10T01:00-04:00"));
});

test("one moment has two dates", () => {
  const moment = Date.parse("2027-01-10T10:30Z");
  expect([dateIn("Pacific/Pago_Pago", moment), dateIn("Pacific/Kiritimati", moment)]).toEqual([
    "2027-01-09",
    "2027-01-11",
  ]);
});

test("the day before March is 29 February in a leap year", () => {
  expect(dayBefore("2028-03-01")).toBe("2028-02-29");
});
