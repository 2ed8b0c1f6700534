import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { BODY_BYTES, feed, HEADER_BYTES, junk, overLong, withoutHanging } from "@/harness/unit/junk";
import { looseName, nameKey, nameSchema } from "@/lib/accounts/names";
import { localPath } from "@/lib/base/local-path";
import { isRefusal } from "@/lib/base/refusals";
import { lengthOf } from "@/lib/base/text";
import { clubNameSchema } from "@/lib/clubs/name";
import { english, isRefusalCode } from "@/lib/words/words";
import { guestName } from "./_account/forms";
import { readPosition, readTypedDice } from "./_position/read-position";
import { parseFields } from "./_web/fields";
import { clubCodeIn, clubLinkIn, clubPath, gameIdIn, gamePath, pageNumber, playerPath } from "./_web/paths";
import { holidayForm } from "./holiday/forms";

const ID = "hxwhwtf7b5py7jsa14qz";

/** Every name under which a schema looks for a field, found by watching it. */
function fieldsOf(schema: z.ZodType): string[] {
  const names = new Set<string>();
  schema.safeParse(new Proxy({}, { get: (_, name) => void (typeof name === "string" && names.add(name)) }));
  return [...names].filter((name) => name !== "then");
}

const FORMS = Object.entries(import.meta.glob("./**/forms.ts", { eager: true })).flatMap(([file, exports]) =>
  Object.entries(exports as object)
    .filter(([name, schema]) => name.endsWith("Form") && schema instanceof z.ZodType)
    .map(([name, schema]) => [`${file} ${name}`, schema as z.ZodType] as const),
);
const GOOD = ["2", "Ann, Bob", "yes", "classic", "12346", "2027-01-31", "a@example.org", "UTC", "2/1f3a", ID];

test("the forms are found", () => expect(FORMS.length).toBeGreaterThan(30));

test.each(FORMS)("%s gives a command, or messages that are all refusal codes", (_, schema) => {
  const names = fieldsOf(schema);
  expect(names).not.toEqual([]);
  const check = (fields: Record<string, string | string[]>) => {
    // Not through `parseFields`, which passes a mistyped code off as "bad-form". Here only zod's own messages become that.
    const { error } = withoutHanging(() => schema.safeParse(fields, { error: () => "bad-form" }));
    expect(error?.issues.filter(({ message }) => !isRefusalCode(message)) ?? []).toEqual([]);
  };
  const text = junk(...GOOD);
  const value = fc.oneof({ weight: 5, arbitrary: text }, fc.array(text, { maxLength: 3 }));
  fc.assert(
    fc.property(
      fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] }),
      check,
    ),
  );
  // All fields at once, since each is parsed whatever the others hold.
  for (const long of [...overLong(BODY_BYTES), Array<string>(5000).fill("x")])
    check(Object.fromEntries(names.map((name) => [name, long])));
});

test.each([
  ["user or seat", nameSchema, 30],
  ["guest", guestName, 30],
  ["club", clubNameSchema, 50],
])(
  "the name of a %s is short, whole text that stays as it is, or is refused with a cause",
  (_, schema, most) => {
    feed(["Zoë", "O’Neil", "山田"], BODY_BYTES, (typed) => {
      const { data: name, error } = schema.safeParse(typed);
      if (error) return expect(error.issues.every(({ message }) => isRefusalCode(message))).toBe(true);
      expect(lengthOf(name)).toBeLessThanOrEqual(most);
      expect(name).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
      expect(schema.parse(name)).toBe(name);
      expect(playerPath(name)).toMatch(/^\/players\/[^/]+$/);
      if (schema !== clubNameSchema) expect([nameKey(name), looseName(name)]).not.toContain("");
    });
  },
);

test("dice are five faces or a sentence", () => {
  feed(["12346", "⚀ ⚁ ⚂ ⚃ ⚅"], BODY_BYTES, (typed) => {
    const dice = readTypedDice(english, typed);
    expect(typeof dice === "string" ? dice : dice.join("")).toMatch(/^[1-6]{5}$|\.$/);
  });
});

test.each(["rules", "dice", "rollsLeft", "filled", "opponent", "boxes"])(
  "junk in a position's %s gives a position or short causes",
  (field) => {
    feed(["ones:3,", "Full House=25", "yatzy", "12346", "2"], HEADER_BYTES, (typed) => {
      const read = readPosition(english, {
        dice: "12346",
        rollsLeft: "1",
        [field]: field === "boxes" ? { ones: typed } : typed,
      });
      if ("problems" in read) expect(read.problems[0].cause).toMatch(/^.{10,300}$/s);
      else expect(Object.values(read.position.card).every(Number.isInteger)).toBe(true);
    });
  },
);

test("a holiday's date is one of the calendar, or is refused", () => {
  feed(["2027-01-31", "2028-2-29", "٢٠٢٧/٠٢/٢٨"], BODY_BYTES, (typed) => {
    const read = parseFields(holidayForm, { until: typed });
    if (isRefusal(read)) return expect(read.refused).toBe("bad-date");
    expect(new Date(read.until).toISOString().slice(0, 10)).toBe(read.until);
  });
});

test("no link leads off the site, or yields an id or code of another shape", () => {
  const club = `/clubs/${ID}?join=${ID}`;
  expect([gameIdIn(`/games/${ID}`), clubCodeIn(ID), clubLinkIn(club)]).toEqual([
    ID,
    ID,
    { clubId: ID, code: ID },
  ]);
  feed(["/", `/games/${ID}`, club, "/.//example.org", ID], BODY_BYTES, (link) => {
    for (const path of [localPath(link), localPath(localPath(link)), gamePath(link), clubPath(link)]) {
      expect(path).toMatch(/^\/[!-~]*$/);
      expect(new URL(path, "https://dice.test").host).toBe("dice.test");
    }
    for (const id of [gameIdIn(link), clubCodeIn(link), clubLinkIn(link)?.clubId, clubLinkIn(link)?.code])
      expect(id ?? ID).toMatch(/^[0-9a-z]{20}$/);
    expect(String(pageNumber({ page: link }))).toMatch(/^[1-9]\d{0,5}$/);
  });
});
