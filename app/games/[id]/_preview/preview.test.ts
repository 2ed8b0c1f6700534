import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flattened } from "@/harness/catalogues";
import { accepted, createWorld, type World } from "@/harness/unit/world";
import { readSettings } from "@/lib/base/settings";
import { EMOJIS } from "@/lib/core/game/players";
import { resign } from "@/lib/play/seat";
import { viewGame } from "@/lib/play/view";
import { english, wordsIn } from "@/lib/words/words";
import { loadLanguages } from "@/server/catalogues";
import { SANS } from "./assets";
import { faceAt } from "./face";
import { fitted, shortened } from "./lettering";
import { PALETTE, PLAYER_COLOURS } from "./palette";
import { pictureOf } from "./pictures";
import { canDraw, runsOf } from "./runs";
import { type Scene, sceneOf } from "./scene";
import { svgOf } from "./svg";

const rowOf = (name: string) => ({ name, ownName: name, colour: 0, emoji: null });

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
    "\u2068سارة\u2069",
  ])("%s is drawn", (name) => expect(canDraw(name)).toBe(true));

  test.each(["שרה", "민준", "प्रिया", "สมชาย", "Ann 🎲", "Ann שרה", "\u202EnnA", "x\u0301\u0302\u0303"])(
    "%s is left out",
    (name) => expect(canDraw(name)).toBe(false),
  );

  test("a name that is left out leaves no trace, and the headline goes without it", () => {
    expect(svgOf(wonBy("שרה"))).toBe(svgOf({ ...wonBy("민준"), headline: "The game is over." }));
    expect(svgOf(wonBy("Anna"))).not.toBe(svgOf(wonBy("Anne")));
  });

  test("markup never reaches the drawing", () => {
    expect(svgOf(wonBy("<image href='x'>"))).not.toContain("image");
  });

  test("a long name is cut between letters", () => {
    expect(["Ann", "WWWWWW"].map((name) => shortened(name, SANS, 3))).toEqual(["Ann", "WW…"]);
  });
});

describe("languages", () => {
  const languages = loadLanguages(".", readSettings({}));
  const leftToRight = (line, direction) =>
    runsOf(line, SANS, direction)
      .map(({ text }) => text.trim())
      .filter(Boolean);

  test.each([...languages.catalogues])(
    "all that a picture says in %s can be drawn",
    (language, catalogue) => {
      const { listOf, ordinal } = wordsIn({ languages }, language);
      const sentences = flattened(catalogue)
        .filter(([key]) => /^(headline|preview|player|share|ruleSet|common|shell\.product)\b/.test(key))
        .map(([, message]) => message);
      const formatted = [listOf(["A", "B", "C"]), ...[1, 2, 3, 4, 5, 6, 7, 8].map(ordinal)];
      expect([...sentences, ...formatted].filter((text) => !canDraw(text))).toEqual([]);
    },
  );

  test("a language that cannot be drawn gets the product's name, and places as numbers", () => {
    const saying = (headline, detail, place) =>
      svgOf({
        ...wonBy("Ann"),
        headline,
        namelessHeadline: headline,
        detail,
        rows: [{ ...rowOf("Ann"), result: { rank: 1, place, total: "200" } }],
      });
    expect(saying("จบเกม", "200 คะแนน", "ที่ 1")).toBe(saying("Mini Dice", "", "1"));
  });

  test("mixed text is put in reading order, and an isolated name moves nothing around it", () => {
    expect(leftToRight("دور \u2068Ann\u2069 25", "rtl")).toEqual(["25", "Ann", "دور"]);
    expect(leftToRight("\u2068نور علي\u2069 25", "ltr")).toEqual(["علي", "نور", "25"]);
  });

  test("brackets face what they enclose from right to left too", () => {
    expect(leftToRight("(ضيف)", "rtl")).toEqual(["(", "ضيف", ")"]);
  });

  test("Chinese breaks without spaces, and never before its punctuation", () => {
    const box = { width: 20, height: 100, leading: 1 };
    expect(fitted("我们，朋友", SANS, { ...box, width: 45 }, [10])?.lines).toEqual(["我们，", "朋友"]);
    expect(fitted("我们，朋友", SANS, box, [10])).toBeUndefined();
  });

  test("a name stays isolated across a line break", () => {
    const box = { width: 35, height: 100, leading: 1 };
    expect(fitted("\u2068Ann Lee\u2069", SANS, box, [10])?.lines).toEqual(["\u2068Ann ", "\u2068Lee\u2069"]);
  });
});

test("every emoji that a face can have is drawn", () => {
  for (const emoji of [...EMOJIS, "🤖"])
    expect(faceAt({ ...rowOf("Ann"), emoji }, 0, 0, 50)).toContain("<use");
});

test("the colours are those of the pages", () => {
  const tokens = readFileSync("app/tokens.css", "utf8").split("@media")[0];
  const players = PLAYER_COLOURS.map((colour, number) => [`colour-${number}`, colour]);
  for (const [name, colour] of [...Object.entries(PALETTE), ...players])
    expect(tokens).toContain(`--${name}: ${colour};`);
});

test("a scene is drawn once, however many ask", async () => {
  const [first, second] = await Promise.all([pictureOf(wonBy("Ann")), pictureOf(wonBy("Ann"))]);
  expect(second).toBe(first);
  expect(await pictureOf(wonBy("Ann"))).toBe(first);
  expect(await pictureOf(wonBy("Bob"))).not.toEqual(first);
});

test("a picture tells nothing of the play until the game is over, and then ranks the totals", async () => {
  const sceneIn = async ({ context }: World, id: string) =>
    sceneOf(english, (await viewGame(context, undefined, id))!);
  const world = await createWorld();
  const players = await world.users("Ann", "Bob");
  const id = await world.game(players, { pace: "own-pace" });
  const atStart = await sceneIn(world, id);
  expect(atStart.headline).toMatch(/^Ann and Bob play /);

  await world.rounds(id, [players[1]]);
  expect(await sceneIn(world, id)).toEqual(atStart);

  await world.turn(id, players[0]);
  accepted(await resign(world.context, players[0], id));
  const [ann, bob] = (await viewGame(world.context, undefined, id))!.seats;
  expect((await sceneIn(world, id)).rows).toMatchObject([
    { name: "Bob", result: { rank: 1, place: "1st", total: String(bob.total) } },
    { name: "Ann", result: { rank: 2, place: "2nd", total: String(ann.total) } },
  ]);
});
