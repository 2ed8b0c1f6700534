import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flattened } from "@/harness/catalogues";
import { workers } from "@/harness/unit/world";
import { readSettings } from "@/lib/base/settings";
import { BOT_FACES, EMOJIS } from "@/lib/core/game/players";
import { wordsIn } from "@/lib/words/words";
import { loadLanguages } from "@/server/catalogues";
import { symbolOf } from "./avatar";
import { canDraw, drawText } from "./text";
import { PALETTE, PLAYER_COLOURS } from "./palette";
import type { Scene } from "./scene";

/** Short, so that a failure does not print two pictures. */
const drawn = async (scene: Scene) =>
  createHash("sha256")
    .update(await workers.run("picture", scene))
    .digest("hex");
const STYLE = {
  family: "sans",
  size: 40,
  fill: "#000",
  direction: "ltr",
  box: { width: 300, height: 120 },
} as const;

const rowOf = (name: string) => ({ name, colour: 0, emoji: null });

const wonBy = (name: string): Scene => ({
  direction: "ltr",
  product: "Mini Dice",
  headline: `${name} wins`,
  namelessHeadline: "The game is over.",
  detail: "200 points",
  rows: [rowOf(name)],
});

describe("names", () => {
  test.each([
    "Zoë O’Brien-Łęcka",
    "Nguyễn Thị Hường",
    "Ọlá Ẹ̀kọ́",
    "Αλέξανδρος",
    "Ґанна Їжак",
    "<b>&",
    "مُحَمَّد",
    "Ann محمد",
    "پریسا",
    "王婷婷",
    "陳麗華",
    "שרה",
    "さくら",
    "ユーコ",
    "민준",
    "प्रिया",
    "สมชาย",
    "தமிழ்",
    "ნინო",
    "\u2068سارة\u2069",
  ])("%s is drawn", (name) => expect(canDraw(name)).toBe(true));

  test.each(["ᏣᎳᎩ", "🎲", "Ann ᏣᎳᎩ", "\u202EnnA", "x\u0301\u0302\u0303\u0304"])("%s is left out", (name) =>
    expect(canDraw(name)).toBe(false),
  );

  test.each([
    ["שרה", "שרי"],
    ["さくら", "さくや"],
    ["김민준", "김민수"],
  ])("%s is in the picture, and is not %s", async (one, other) => {
    expect(await drawn(wonBy(one))).not.toBe(await drawn(wonBy(other)));
  });

  test("a name that is left out leaves no trace, and the headline goes without it", async () => {
    const nameless = await drawn({ ...wonBy("ᚠᚢᚦ"), headline: "The game is over." });
    expect([await drawn(wonBy("ᏣᎳᎩ")), await drawn(wonBy("🎲"))]).toEqual([nameless, nameless]);
  });

  test("a name is drawn without its emoji", async () => {
    expect(await drawn(wonBy("Ann 🎲"))).toBe(await drawn(wonBy("Ann")));
  });

  test("markup is drawn as it was typed", async () => {
    const [plain, marked] = [await drawText("Ann", STYLE), await drawText("<b>Ann</b>", STYLE)];
    expect(marked.width).toBeGreaterThan(2 * plain.width);
  });

  test("a long name shrinks into its box, and a short one is not blown up", async () => {
    expect((await drawText("W".repeat(30), STYLE)).width).toBeLessThanOrEqual(300);
    expect((await drawText("W", STYLE)).height).toBeLessThan(40);
  });
});

describe("languages", () => {
  const languages = loadLanguages(".", readSettings({}));

  test.each([...languages.catalogues])(
    "all that a picture says in %s can be drawn",
    (language, catalogue) => {
      const { listOf, ordinal } = wordsIn({ languages }, language);
      const sentences = flattened(catalogue)
        .filter(([key]) =>
          /^(headline|preview|player|share|ruleSet|common|shell\.product|daily\.numbered|club\.(size|shareTitle))\b/.test(
            key,
          ),
        )
        .map(([, message]) => message);
      const formatted = [listOf(["A", "B", "C"]), ...[1, 2, 3, 4, 5, 6, 7, 8].map(ordinal)];
      expect([...sentences, ...formatted].filter((text) => !canDraw(text))).toEqual([]);
    },
  );

  test("a language that cannot be drawn gets the product's name, and places as numbers", async () => {
    const saying = (headline, detail, place) =>
      drawn({
        ...wonBy("Ann"),
        headline,
        namelessHeadline: headline,
        detail,
        rows: [{ ...rowOf("Ann"), result: { rank: 1, place, total: "200" } }],
      });
    expect(await saying("ᏣᎳᎩ", "200 ᏣᎳᎩ", "Ꮳ 1")).toBe(await saying("Mini Dice", "", "1"));
  });
});

test("every emoji that a face can have is drawn", () => {
  const faces = readFileSync("assets/preview/faces.svg", "utf8");
  expect(
    [...EMOJIS, ...Object.values(BOT_FACES)].filter((emoji) => !faces.includes(`id="${symbolOf(emoji)}"`)),
  ).toEqual([]);
});

test("the colours are those of the pages", () => {
  const tokens = readFileSync("app/tokens.css", "utf8").split("@media")[0];
  const players = PLAYER_COLOURS.map((colour, number) => [`colour-${number}`, colour]);
  for (const [name, colour] of [...Object.entries(PALETTE), ...players])
    expect(tokens).toContain(`--${name}: ${colour};`);
});
