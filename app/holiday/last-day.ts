import { words } from "../_web/visit";

/** The day on which a holiday ends, on the reader's calendar. One that ends at midnight ends with the day before. */
export function lastDay(until: number, timeZone: string | undefined): string {
  return words().inTimeZone(until - 1, "day", timeZone);
}
