import { DAY } from "./day";

export const HOLIDAY_DAYS = 30;

/** A time in which a player is away. A player's holidays are in order, and never overlap. */
export interface Holiday {
  readonly from: number;
  readonly until: number;
  /** The year that it is counted in: that of its first day, on the player's calendar. */
  readonly year: number;
}

/** The holidays that stop a player's clock in a game where they last moved during one at `backAt`. */
export function holidaysSince(
  holidays: readonly Holiday[] | null,
  backAt: number | null,
): readonly Holiday[] {
  return holidays?.filter(({ from }) => backAt === null || from > backAt) ?? [];
}

export function holidayAt(holidays: readonly Holiday[] | null, now: number): Holiday | undefined {
  return holidays?.find(({ from, until }) => from <= now && now < until);
}

/** How much a clock ran between two moments. */
export function runningTimeBetween(pauses: readonly Holiday[], start: number, end: number): number {
  return pauses.reduce(
    (run, { from, until }) => run - Math.max(0, Math.min(until, end) - Math.max(from, start)),
    end - start,
  );
}

/** The moment at which a clock will have run for so long. A pause that begins then or later changes nothing. */
export function momentAfterRunning(pauses: readonly Holiday[], start: number, length: number): number {
  return pauses.reduce(
    (end, { from, until }) => (from < end && until > start ? end + until - Math.max(from, start) : end),
    start + length,
  );
}

/** What is left of a year's days. Every 24 hours that were begun count as one. */
export function daysLeft(holidays: readonly Holiday[], year: number): number {
  return holidays
    .filter((holiday) => holiday.year === year)
    .reduce((left, { from, until }) => left - Math.max(1, Math.ceil((until - from) / DAY)), HOLIDAY_DAYS);
}
