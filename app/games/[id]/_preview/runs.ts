import bidiFactory from "bidi-js";
import type { Font } from "fontkit";
import type { Direction } from "@/lib/words/isolate";
import { SANS, SERIF, type Typeface } from "./assets";

/** A stretch of a line that has one font and one direction, and so is shaped as a whole. */
export interface Run {
  readonly text: string;
  readonly font: Font;
  readonly direction: Direction;
}

const WRITINGS: readonly [keyof Typeface, RegExp][] = [
  ["plain", /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]+$/u],
  ["arabic", /^\p{scx=Arabic}+$/u],
  ["chinese", /^[\p{scx=Han}\uff01-\uff5e]+$/u],
];
/** The isolates around names, and the marks in formatted numbers. They order a line, and have no shape. */
const ORDERING = /[\u2068\u2069\u200e\u200f\u061c]/g;
/** Other controls can turn text around, and a pile of accents would reach into the next line. */
const UNRULY = /\p{C}|\p{M}{3}/u;

const bidi = bidiFactory();
const graphemes = new Intl.Segmenter();

export function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function fontFor(letter: string, typeface: Typeface): Font | undefined {
  const points = Array.from(letter, (character) => character.codePointAt(0) ?? 0);
  const found = WRITINGS.find(
    ([writing, letters]) =>
      letters.test(letter) && points.every((point) => typeface[writing]().hasGlyphForCodePoint(point)),
  );
  return found && typeface[found[0]]();
}

export function canDraw(text: string): boolean {
  const visible = text.replace(ORDERING, "");
  return (
    !UNRULY.test(visible) &&
    lettersOf(visible).every((letter) => fontFor(letter, SANS) && fontFor(letter, SERIF))
  );
}

/** One line's runs from left to right, by Unicode's bidirectional algorithm. */
export function runsOf(line: string, typeface: Typeface, direction: Direction): Run[] {
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const runs: { text: string; font: Font; level: number; start: number }[] = [];
  for (const { segment, index } of graphemes.segment(line)) {
    const [last, level] = [runs.at(-1), embedding.levels[index] ?? 0];
    // Brackets face the other way from right to left.
    const letter = (level % 2 === 1 && bidi.getMirroredCharacter(segment)) || segment;
    const font = fontFor(letter.replace(ORDERING, ""), typeface);
    if (!font) continue;
    if (last?.font === font && last.level === level && last.start + last.text.length === index)
      last.text += letter;
    else runs.push({ text: letter, font, level, start: index });
  }
  const order = bidi.getReorderedIndices(line, embedding);
  return runs
    .toSorted((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
    .map(({ text, font, level }) => ({ text, font, direction: level % 2 === 1 ? "rtl" : "ltr" }));
}
