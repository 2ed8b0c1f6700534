import type { Font } from "fontkit";
import { SANS, SERIF } from "./assets";

// Text becomes outlines here. So nothing that a player typed reaches the SVG, and no font of the host is used.

export interface Pen {
  readonly font: Font;
  readonly size: number;
  readonly fill: string;
  readonly align?: "middle" | "end";
}

/** Scripts that run from left to right without joining, which is all that a line is laid out for. */
const PLAIN_SCRIPTS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]*$/u;
/** Controls can turn text around, and a pile of accents would reach into the next line. */
const UNRULY = /\p{C}|\p{M}{3}/u;

const graphemes = new Intl.Segmenter();

export function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

export function canDraw(text: string): boolean {
  const points = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return (
    PLAIN_SCRIPTS.test(text) &&
    !UNRULY.test(text) &&
    [SANS, SERIF].every((font) => points.every((point) => font.hasGlyphForCodePoint(point)))
  );
}

/** In ems, so that one measurement serves every size. */
export function widthOf(text: string, font: Font): number {
  return font.layout(text).advanceWidth / font.unitsPerEm;
}

/** The text, cut short with an ellipsis if it is wider than `ems`. */
export function shortened(text: string, font: Font, ems: number): string {
  if (widthOf(text, font) <= ems) return text;
  let kept = "";
  let left = ems - widthOf("…", font);
  for (const letter of lettersOf(text)) {
    left -= widthOf(letter, font);
    if (left < 0) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/** The text in lines, at the first of `sizes` at which it fits the box with no word broken. */
export function fitted(
  text: string,
  font: Font,
  box: { readonly width: number; readonly height: number; readonly leading: number },
  sizes: readonly number[],
): { size: number; lines: string[] } | undefined {
  const words = text.split(/(?<=[ -])/).map((word) => ({ word, ems: widthOf(word, font) }));
  for (const size of sizes) {
    const lines: { text: string; width: number }[] = [];
    for (const { word, ems } of words) {
      const line = lines.at(-1);
      if (line && line.width + ems * size <= box.width) {
        line.text += word;
        line.width += ems * size;
      } else lines.push({ text: word, width: ems * size });
    }
    if (lines.length * size * box.leading <= box.height && lines.every(({ width }) => width <= box.width))
      return { size, lines: lines.map((line) => line.text) };
  }
  return undefined;
}

/** One line as SVG, with its capitals centred on `y`. */
export function lettering(text: string, x: number, y: number, { font, size, fill, align }: Pen): string {
  const { glyphs, positions, advanceWidth } = font.layout(text);
  const scale = size / font.unitsPerEm;
  let at = align === "end" ? -advanceWidth : align === "middle" ? -advanceWidth / 2 : 0;
  const paths = positions.map(({ xAdvance, xOffset, yOffset }, index) => {
    const place = `translate(${at + xOffset} ${yOffset})`;
    at += xAdvance;
    return `<path transform="${place}" d="${glyphs[index]?.path.toSVG() ?? ""}"/>`;
  });
  const baseline = y + (font.capHeight * scale) / 2;
  return `<g fill="${fill}" transform="translate(${x} ${baseline}) scale(${scale} ${-scale})">${paths.join("")}</g>`;
}
