import { LRUCache } from "lru-cache";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";

const TIME_STYLES = {
  date: { day: "numeric", month: "short", year: "numeric" },
  day: { day: "numeric", month: "short" },
  stamp: { dateStyle: "medium", timeStyle: "short" },
  moment: {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  },
} as const;

/** What a browser says of where its reader is. */
export interface Locality {
  /** Such as `US`, for the order of a date and the kind of clock. */
  readonly region?: string;
  readonly timeZone?: string;
}

/** Lists, numbers and times as one language writes them. */
export interface Formats {
  readonly listOf: (items: readonly string[]) => string;
  readonly eitherOf: (items: readonly string[]) => string;
  /** By the reader's alphabet, in which Å may come after Z. */
  readonly sorted: (names: readonly string[]) => string[];
  /** A length of time in its largest sensible unit, such as "3 hours". */
  readonly duration: (milliseconds: number) => string;
  readonly timeAgo: (milliseconds: number) => string;
  readonly decimal: (number: number, digits?: number) => string;
  /** With a plus or a real minus sign, unless it rounds to nothing. */
  readonly signed: (number: number, digits?: number) => string;
  readonly percent: (share: number, digits?: number) => string;
  readonly size: (bytes: number) => string;
  /** Without a zone, in the browser's, or else in UTC. */
  readonly inTimeZone: (time: number, style: keyof typeof TIME_STYLES, timeZone?: string) => string;
}

function inLargestUnit(milliseconds: number): [count: number, unit: "day" | "hour" | "minute"] {
  if (milliseconds >= 2 * DAY) return [Math.round(milliseconds / DAY), "day"];
  if (milliseconds >= HOUR) return [Math.round(milliseconds / HOUR), "hour"];
  return [Math.max(1, Math.floor(milliseconds / MINUTE)), "minute"];
}

/** Making a formatter costs far more than using one, so each is kept by its options. */
function memoize<Options, Formatter extends object>(
  make: (options: Options) => Formatter,
): (options: Options) => Formatter {
  const cache = new LRUCache<string, Formatter>({ max: 200 });
  return (options) => {
    const key = JSON.stringify(options);
    const formatter = cache.get(key) ?? make(options);
    cache.set(key, formatter);
    return formatter;
  };
}

const times = memoize(
  ({ locale, region, ...options }: Intl.DateTimeFormatOptions & { locale: string; region?: string }) =>
    new Intl.DateTimeFormat(new Intl.Locale(locale, { region }), options),
);

export function timesIn(locale: string, { region, timeZone: own = "UTC" }: Locality): Formats["inTimeZone"] {
  return (time, style, timeZone = own) =>
    times({ ...TIME_STYLES[style], timeZone, locale, region }).format(time);
}

export function formatsIn(locale: string): Formats {
  const lists = memoize((options: Intl.ListFormatOptions) => new Intl.ListFormat(locale, options));
  const numbers = memoize((options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options));
  const relative = memoize(
    (options: Intl.RelativeTimeFormatOptions) => new Intl.RelativeTimeFormat(locale, options),
  );
  const fixed = (digits: number): Intl.NumberFormatOptions => ({
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });

  return {
    listOf: (items) => lists({}).format(items),
    eitherOf: (items) => lists({ type: "disjunction" }).format(items),
    sorted: (names) => names.toSorted(new Intl.Collator(locale, { numeric: true }).compare),
    duration: (milliseconds) => {
      const [count, unit] = inLargestUnit(milliseconds);
      return numbers({ style: "unit", unit, unitDisplay: "long" }).format(count);
    },
    timeAgo: (milliseconds) => {
      const [count, unit] = inLargestUnit(milliseconds);
      return relative({}).format(-count, unit);
    },
    decimal: (number, digits = 1) => numbers(fixed(digits)).format(number),
    signed: (number, digits = 1) =>
      numbers({ ...fixed(digits), signDisplay: "exceptZero" })
        .format(number)
        .replace("-", "−"),
    percent: (share, digits = 0) => numbers({ ...fixed(digits), style: "percent" }).format(share),
    size: (bytes) =>
      numbers({
        style: "unit",
        unit: bytes < 1e6 ? "kilobyte" : "megabyte",
        maximumSignificantDigits: 3,
      }).format(bytes / (bytes < 1e6 ? 1e3 : 1e6)),
    inTimeZone: timesIn(locale, {}),
  };
}
