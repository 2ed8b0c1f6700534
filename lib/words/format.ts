import { LRUCache } from "lru-cache";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";

const lists = new Intl.ListFormat("en-GB");

export function listOf(items: readonly string[]): string {
  return lists.format(items);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A length of time in its largest sensible unit, such as "3 hours". */
export function duration(milliseconds: number): string {
  if (milliseconds >= 2 * DAY) return plural(Math.round(milliseconds / DAY), "day");
  if (milliseconds >= HOUR) return plural(Math.round(milliseconds / HOUR), "hour");
  return plural(Math.max(1, Math.floor(milliseconds / MINUTE)), "minute");
}

export function ago(then: number, now: number): string {
  return now - then < MINUTE ? "just now" : `${duration(now - then)} ago`;
}

/** For the places of a game, which end at 8. */
export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function decimal(number: number, digits = 1): string {
  return number.toFixed(digits);
}

/** With a plus or a real minus sign, unless it rounds to nothing. */
export function signed(number: number, digits = 1): string {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) === 0 ? size : `${number < 0 ? "−" : "+"}${size}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

const STYLES = {
  date: { day: "numeric", month: "short", year: "numeric" },
  moment: {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  },
} as const;

// Making a formatter costs far more than using one.
const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 200 });

export function inTimeZone(time: number, style: keyof typeof STYLES, timeZone = "UTC"): string {
  const format =
    formats.get(style + timeZone) ?? new Intl.DateTimeFormat("en-GB", { ...STYLES[style], timeZone });
  formats.set(style + timeZone, format);
  return format.format(time);
}
