import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { accepted, createWorld, type World } from "@/harness/unit/world";
import { EMOJIS } from "@/lib/core/game/players";
import { resign } from "@/lib/play/seat";
import { viewGame } from "@/lib/play/view";
import { english } from "@/lib/words/words";
import { SANS } from "./assets";
import { faceAt } from "./face";
import { canDraw, shortened } from "./lettering";
import { PALETTE, PLAYER_COLOURS } from "./palette";
import { pictureOf } from "./pictures";
import { type Scene, sceneOf } from "./scene";
import { svgOf } from "./svg";

const rowOf = (name: string) => ({ name, ownName: name, colour: 0, emoji: null });

const wonBy = (name: string): Scene => ({
  product: "Mini Dice",
  headline: `${name} wins`,
  namelessHeadline: "The game is over.",
  detail: "200 points",
  rows: [rowOf(name)],
});

describe("names", () => {
  test.each(["Zoë O’Brien-Łęcka", "Nguyễn Thị Hường", "Ọlá Ẹ̀kọ́", "Αλέξανδρος", "Ґанна Їжак", "<b>&"])(
    "%s is drawn",
    (name) => expect(canDraw(name)).toBe(true),
  );

  test.each([
    "محمد",
    "שרה",
    "田中",
    "प्रिया",
    "สมชาย",
    "Ann 🎲",
    "Ann محمد",
    "\u202EnnA",
    "x\u0301\u0302\u0303",
  ])("%s is left out", (name) => expect(canDraw(name)).toBe(false));

  test("a name that is left out leaves no trace, and the headline goes without it", () => {
    expect(svgOf(wonBy("محمد"))).toBe(svgOf({ ...wonBy("田中"), headline: "The game is over." }));
    expect(svgOf(wonBy("Anna"))).not.toBe(svgOf(wonBy("Anne")));
  });

  test("markup never reaches the drawing", () => {
    expect(svgOf(wonBy("<image href='x'>"))).not.toContain("image");
  });

  test("a long name is cut between letters", () => {
    expect(["Ann", "WWWWWW"].map((name) => shortened(name, SANS, 3))).toEqual(["Ann", "WW…"]);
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
    { name: "Bob", result: { place: "1st", total: String(bob.total), hasWon: true } },
    { name: "Ann", result: { place: "2nd", total: String(ann.total), hasWon: false } },
  ]);
});
