import fc from "fast-check";
import { expect } from "vitest";

/** What has tripped parsers up: separators, escapes, controls, odd digits, halves of characters and inherited names. */
const PIECES = [
  ..." \t\r\n\0.,:;=/\\%@#?&-_+*\"'[]{}<>$~0169aZ",
  ...[
    "ß",
    "İ",
    "ﷺ",
    "٣",
    "９",
    "⚄",
    "²",
    "👩‍👩‍👧",
    "\ud800",
    "\udfff",
    "\u0301",
    "\u200b",
    "\u202e",
    "\ufeff",
    "\u3000",
  ],
  ...[
    "%00",
    "%ff",
    "%2F",
    "..",
    "//",
    "::",
    "xn--",
    "-1",
    "1e999",
    "NaN",
    "null",
    "__proto__",
    "constructor",
  ],
];

/** Short nonsense, some of it made of parts of good input, so that it gets past a parser's first check. */
export function junk(...good: string[]): fc.Arbitrary<string> {
  const piece = fc.constantFrom(...PIECES);
  const sample = fc.constantFrom("", ...good);
  return fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.oneof(piece, sample) }),
    fc.tuple(sample, fc.nat(60), fc.nat(3), piece).map(([text, at, cut, put]) => {
      const place = at % (text.length + 1);
      return text.slice(0, place) + put + text.slice(place + cut);
    }),
    sample,
  );
}

/** The most that a form's body, and a request's line and headers, can hold. */
export const BODY_BYTES = 256 * 1024;
export const HEADER_BYTES = 16 * 1024;

/** Long runs that end badly, on which a careless pattern or Unicode's sorting of accents takes quadratic time. */
export function overLong(bytes: number, start = "a"): string[] {
  const run = (unit: string, size: number) => unit.repeat(size / Buffer.byteLength(unit));
  return [
    ...["a", "1", " ", ".", "@", ",", "a:", "1.", "/a", "%", "٣", "\u200b"].map((unit) =>
      run(unit, Math.min(bytes, 64 * 1024)),
    ),
    run("\u0301", bytes / 2) + run("\u0316", bytes / 2),
    run("\u0301\u200b", bytes / 2) + run("\uff9e\u200b", bytes / 2),
  ].map((middle) => `${start}${middle}\n!x`);
}

/** Hundreds of times what any parser needs, and in the processor's time, so that a busy machine does not count. */
const HANG_MICROSECONDS = 1_000_000;

export function withoutHanging<T>(parse: () => T): T {
  const before = process.cpuUsage();
  const result = parse();
  expect(process.cpuUsage(before).user, "microseconds on one input").toBeLessThan(HANG_MICROSECONDS);
  return result;
}

/** `check` must get through junk and over-long text without a fault or a hang. */
export function feed(good: string[], bytes: number, check: (text: string) => unknown): void {
  fc.assert(
    fc.property(junk(...good), (text) => void check(text)),
    { numRuns: 200 },
  );
  for (const text of overLong(bytes, good[0])) withoutHanging(() => check(text));
}
