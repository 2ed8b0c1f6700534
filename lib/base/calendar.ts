import { DAY, HOUR, MINUTE } from "./time";

// Dates are written as 2027-01-31, which sorts as text.

function calendarIn(timeZone: string): (time: number) => string {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return (time) => {
    const parts = format.formatToParts(time);
    return ["year", "month", "day"].map((type) => parts.find((part) => part.type === type)?.value).join("-");
  };
}

export function dateIn(timeZone: string, time: number): string {
  return calendarIn(timeZone)(time);
}

export function dayBefore(date: string): string {
  return dateIn("UTC", Date.parse(date) - DAY);
}

/** The first moment that belongs to a later date. It need not be midnight, which some changes of the clocks skip. */
export function endOfDay(timeZone: string, date: string): number {
  const dateAt = calendarIn(timeZone);
  // No zone is more than 14 hours ahead, and all differ by quarters of an hour.
  let end = Date.parse(date) + DAY - 14 * HOUR;
  while (dateAt(end) <= date) end += 15 * MINUTE;
  return end;
}
