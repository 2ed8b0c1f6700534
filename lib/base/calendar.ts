import { Temporal } from "temporal-polyfill";

// Dates are written as 2027-01-31, which sorts as text.

export function dateIn(timeZone: string, time: number): string {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

export function dayBefore(date: string): string {
  return Temporal.PlainDate.from(date).subtract({ days: 1 }).toString();
}

/** The first moment that belongs to a later date. It need not be midnight, which some changes of the clocks skip. */
export function endOfDay(timeZone: string, date: string): number {
  return Temporal.PlainDate.from(date).add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds;
}
