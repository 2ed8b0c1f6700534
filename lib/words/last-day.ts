import type { Words } from "./words";

/** The day on which a holiday ends, on the reader's calendar. One that ends at midnight ends with the day before. */
export function lastDay({ inTimeZone }: Words, until: number, timeZone: string | undefined): string {
  return inTimeZone(until - 1, "day", timeZone);
}
