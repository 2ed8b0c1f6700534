export const DAY = 86_400_000;
/** When day 1 began. A day is the same for the whole world. */
const FIRST = Date.UTC(2026, 0, 1);

export function dayAt(time: number): number {
  return Math.floor((time - FIRST) / DAY) + 1;
}

export function startOfDay(day: number): number {
  return FIRST + (day - 1) * DAY;
}
