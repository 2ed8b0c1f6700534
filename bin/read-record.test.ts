import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { junk, overLong, withoutHanging } from "@/harness/unit/junk";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { wordFlaw } from "@/lib/words/flaw";
import { english } from "@/lib/words/words";
import { readRecord } from "./read-record";

const {
  finished,
  pad,
  "daily-finished": daily,
} = JSON.parse(readFileSync("test/fixtures/release-2.json", "utf8")).records;

/** What `mini-dice verify` would say against these bytes. */
function complaintAbout(bytes: Uint8Array): string | undefined {
  return withoutHanging(() => {
    const record = readRecord(bytes);
    if (typeof record === "string") return record;
    const { problem } = verifyRecord(record);
    return problem && wordFlaw(english, record, problem);
  });
}

const saved = (value: unknown) => Buffer.from(JSON.stringify(value));

/** The object and key of every value within. */
function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value as never, key], ...placesIn(inner)]);
}

test("bytes that are no record get a sentence", () => {
  const check = (bytes: Uint8Array) => void expect(complaintAbout(bytes)).toMatch(/^.{10,300}$/s);
  const whole = saved(finished);
  fc.assert(fc.property(fc.uint8Array(), check), { numRuns: 300 });
  fc.assert(fc.property(fc.jsonValue().map(saved), check));
  fc.assert(fc.property(fc.nat(whole.length - 1), (length) => check(whole.subarray(0, length))));
  for (const text of [...overLong(1e6, '"'), "[".repeat(2e5) + "]".repeat(2e5)]) check(Buffer.from(text));
  check(saved({ ...finished, moves: Array(20_000).fill(0) }));
  check(saved({ ...finished, moves: Array(100).fill(finished.moves).flat() }));
});

test.each([
  ["an ordinary game", finished],
  ["a pad", pad],
  ["a daily game", daily],
])(
  "the record of %s verifies, and a change gets a sentence unless it leaves the outcome as it was",
  (_, record) => {
    expect(complaintAbout(saved(record))).toBeUndefined();
    const move = fc.record(
      {
        type: fc.constantFrom("roll", "score", "out", "undo"),
        seat: fc.nat(7),
        held: fc.array(fc.nat(4)),
        dice: fc.constant([1, 1, 1, 1, 1]),
        category: junk("yahtzee"),
        points: fc.integer(),
        reason: fc.constantFrom("resigned", "absent"),
        missed: fc.constant(true),
        written: fc.constant(true),
      },
      { requiredKeys: ["type", "seat", "held", "dice", "category", "points", "reason"] },
    );
    // A pad's dice were typed in, so only its totals are vouched for.
    const outcomeOf = ({ players, moves }) => [
      players.map(({ total, rank }) => [total, rank]),
      record.fairness &&
        moves.flatMap(({ type, dice, points }) => ({ roll: dice, score: points })[type] ?? []),
    ];
    const judge = (change: (copy: typeof record) => unknown) => {
      const copy = structuredClone(record);
      change(copy);
      const complaint = complaintAbout(saved(copy));
      if (complaint === undefined) expect(outcomeOf(copy)).toEqual(outcomeOf(record));
      else expect(complaint).toMatch(/^.{10,}\.$/s);
    };
    const value = fc.oneof(
      fc.integer({ min: -1, max: 8 }),
      junk("own-pace", "yatzy"),
      fc.jsonValue({ maxDepth: 1 }),
    );
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), value, (at, isInMoves, put) =>
        judge((copy) => {
          const places = isInMoves
            ? placesIn(copy.moves)
            : placesIn(copy)
                .filter(([within]) => !("type" in within) && within !== copy.moves)
                .slice(0, 30);
          const [within, key] = places[at % places.length];
          within[key] = put;
        }),
      ),
      { numRuns: 100 },
    );
    fc.assert(
      fc.property(fc.nat(record.moves.length), fc.array(move, { maxLength: 3 }), (at, moves) =>
        judge((copy) => copy.moves.splice(at, 0, ...moves)),
      ),
    );
    judge((copy) => copy.players[0].total++);
    for (let starter = 0; starter < 8; starter++)
      judge((copy) =>
        Object.assign(
          copy,
          { starter },
          copy.fairness && { fairness: { ...copy.fairness, starterDrawn: false } },
        ),
      );
  },
);
