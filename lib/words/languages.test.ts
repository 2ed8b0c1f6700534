import { expect, test } from "vitest";
import { faultsOf } from "@/harness/catalogues";
import { readSettings } from "@/lib/base/settings";
import { DAY, HOUR } from "@/lib/base/time";
import { lonePlayer } from "@/lib/core/game/players";
import en from "@/messages/en.json";
import { loadLanguages } from "@/server/catalogues";
import { formatsIn } from "./format";
import { wordsIn } from "./words";

const languages = loadLanguages(".", readSettings({}));
const speaking = (language) => wordsIn({ languages }, language);

test.each([...languages.catalogues])("the catalogue %s can stand in for the English one", (_, catalogue) => {
  expect(faultsOf(catalogue, en)).toEqual([]);
  expect(["ltr", "rtl"]).toContain(catalogue.language.direction);
  expect(Intl.DateTimeFormat.supportedLocalesOf(catalogue.language.formats)).toHaveLength(1);
});

test("the check finds each kind of fault", () => {
  const model = {
    language: { formats: "en" },
    a: "{n, plural, one {#} other {#}}",
    b: "Hi {name}",
    c: "<b>x</b>",
    d: "x",
    e: "x",
  };
  const broken = { language: { formats: "ar" }, a: model.a, b: "Hi {nom}", c: "x", d: "{x", f: "x" };
  expect(faultsOf(broken, model)).toEqual([
    "f is spare",
    'a lacks the form "two"',
    'a lacks the form "few"',
    'a lacks the form "many"',
    "b must use: name",
    "c must use: <b>",
    expect.stringContaining("d is not ICU syntax"),
    "e is missing",
  ]);
});

test("a name that runs against its sentence is isolated, once, and no other is", () => {
  const [english, arabic] = [speaking("en"), speaking("ar")];
  const names = english.listOf(["سارة", "علي"].map((name) => english.nameOf(lonePlayer({ name }))));
  expect(english.t("common.with", { count: 2, names })).toBe("With \u2068سارة\u2069 and \u2068علي\u2069");
  expect(english.t("home.hello", { name: "سارة" })).toBe("Hello, \u2068سارة\u2069");
  expect(english.t("home.hello", { name: "Ann" })).toBe("Hello, Ann");
  expect(arabic.t("home.hello", { name: "Ann" })).toContain("\u2068Ann\u2069");
  expect(arabic.t("headline.turn", { who: "me", name: "Ann" })).not.toContain("Ann");
});

test.each([
  ["de", "vor 3 Stunden", "A, B und C", "1,5", "2."],
  ["sv", "för 3 timmar sedan", "A, B och C", "1,5", "2:a"],
  ["fr", "il y a 3 heures", "A, B et C", "1,5", "2e"],
  ["es", "hace 3 horas", "A, B y C", "1,5", "2.º"],
  ["zh", "3小时前", "A、B和C", "1.5", "第2名"],
])("times, lists, numbers and places follow %s", (language, ...expected) => {
  const { ago, listOf, decimal, ordinal } = speaking(language);
  expect([ago(0, 3 * HOUR), listOf(["A", "B", "C"]), decimal(1.5), ordinal(2)]).toEqual(expected);
});

test("Arabic has its dual, and the digits of the dice", () => {
  const { duration } = speaking("ar");
  expect([duration(2 * DAY), duration(3 * DAY)]).toEqual(["يومان", "3 أيام"]);
});

test("DEFAULT_LANGUAGE is read as people write it, and must be one that there is", () => {
  expect(loadLanguages(".", readSettings({ DEFAULT_LANGUAGE: "de_AT.UTF-8" })).fallback).toBe("de");
  expect(() => loadLanguages(".", readSettings({ DEFAULT_LANGUAGE: "tlh" }))).toThrow(
    /must be one of ar, de, en/,
  );
});

test("names are sorted by the reader's alphabet", () => {
  const names = ["Zoë", "Åsa", "Bob 10", "Bob 9", "ann"];
  expect(formatsIn("sv").sorted(names)).toEqual(["ann", "Bob 9", "Bob 10", "Zoë", "Åsa"]);
  expect(formatsIn("de").sorted(names)).toEqual(["ann", "Åsa", "Bob 9", "Bob 10", "Zoë"]);
});
