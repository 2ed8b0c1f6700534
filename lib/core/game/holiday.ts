import { DAY } from "./day";

export const HOLIDAY_DAYS = 30;

/** A time in which a player is away. A player's holidays are in order, and never overlap. */
export interface Holiday {
  readonly from: number;
  readonly until: number;
  /** The year that it is counted in: that of its first day, on the player's calendar. */
  readonly year: number;
}

/** What stops a seat's clock. */
export interface Leave {
  /** Those of its user. Null if they have never had one. */
  readonly holidays: readonly Holiday[] | null;
  /** When they last moved here during a holiday. Those begun by then no longer count in this game. */
  readonly backAt: number | null;
}

export function pausesOf({ holidays, backAt }: Leave): readonly Holiday[] {
  return holidays?.filter(({ from }) => backAt === null || from > backAt) ?? [];
}

export function holidayAt(holidays: readonly Holiday[] | null, now: number): Holiday | undefined {
  return holidays?.find(({ from, until }) => from <= now && now < until);
}

/** How much a clock ran between two moments. */
export function timeRun(pauses: readonly Holiday[], start: number, end: number): number {
  return pauses.reduce(
    (run, { from, until }) => run - Math.max(0, Math.min(until, end) - Math.max(from, start)),
    end - start,
  );
}

/** The moment at which a clock will have run for so long. A pause that begins then or later changes nothing. */
export function afterRunning(pauses: readonly Holiday[], start: number, length: number): number {
  return pauses.reduce(
    (end, { from, until }) => (from < end && until > start ? end + until - Math.max(from, start) : end),
    start + length,
  );
}

/** When a wait would have begun, had its clock run as much as it has without ever stopping. */
export function unpausedStart(leave: Leave, waitingSince: number, now: number): number {
  return now - timeRun(pausesOf(leave), waitingSince, now);
}

/** What is left of a year's days. Every 24 hours that were begun count as one. */
export function daysLeft(holidays: readonly Holiday[], year: number): number {
  return holidays
    .filter((holiday) => holiday.year === year)
    .reduce((left, { from, until }) => left - Math.max(1, Math.ceil((until - from) / DAY)), HOLIDAY_DAYS);
}
