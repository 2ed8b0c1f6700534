import { LineBreaker } from "linebreak";
import type { Direction } from "@/lib/words/isolate";
import type { Typeface } from "./assets";
import { lettersOf, runsOf } from "./runs";

// Text becomes outlines here. So nothing that a player typed reaches the SVG, and no font of the host is used.

export interface Pen {
  readonly typeface: Typeface;
  readonly size: number;
  readonly fill: string;
  readonly direction: Direction;
  /** Without it, a line starts at its `x`, which is its right edge if it runs from right to left. */
  readonly align?: "middle" | "end";
}

const wordSegments = new Intl.Segmenter(undefined, { granularity: "word" });

/** A line's glyphs and its width. All is in ems, since the fonts' own units may differ. */
function shaped(
  line: string,
  typeface: Typeface,
  direction: Direction,
): { paths: () => string; width: number } {
  let width = 0;
  const placed = runsOf(line, typeface, direction).flatMap((run) => {
    const em = run.font.unitsPerEm;
    const { glyphs, positions } = run.font.layout(run.text, [], null, null, run.direction);
    return positions.map(({ xAdvance, xOffset, yOffset }, index) => {
      const transform = `translate(${width + xOffset / em} ${yOffset / em}) scale(${1 / em})`;
      width += xAdvance / em;
      return { transform, glyph: glyphs[index] };
    });
  });
  const paths = (): string =>
    placed
      .map(({ transform, glyph }) => `<path transform="${transform}" d="${glyph?.path.toSVG() ?? ""}"/>`)
      .join("");
  return { paths, width };
}

/** In ems, so that one measurement serves every size. */
export function widthOf(text: string, typeface: Typeface): number {
  return shaped(text, typeface, "ltr").width;
}

/** The text, cut short with an ellipsis if it is wider than `ems`. */
export function shortened(text: string, typeface: Typeface, ems: number): string {
  // Letters that join are narrower together than apart, so each cut is measured whole.
  const letters = lettersOf(text);
  let cut = text;
  while (widthOf(cut, typeface) > ems && letters.pop()) cut = `${letters.join("").trimEnd()}…`;
  return cut;
}

/** The pieces between which a line may break. Chinese has no spaces, and breaks best between words. */
function piecesOf(text: string): string[] {
  const wordStarts = new Set(Array.from(wordSegments.segment(text), ({ index }) => index));
  const breaks = Array.from(new LineBreaker(text), ({ position }) => position);
  const starts = [0, ...breaks.filter((position) => position > 0 && wordStarts.has(position))];
  return starts.map((start, index) => text.slice(start, starts[index + 1])).filter(Boolean);
}

/** Opens again, on each line, the isolates of a name that began on the line before. */
function withOwnIsolates(lines: readonly string[]): string[] {
  let open = 0;
  return lines.map((line) => {
    const whole = "\u2068".repeat(open) + line;
    open = Math.max(0, whole.split("\u2068").length - whole.split("\u2069").length);
    return whole;
  });
}

/** The text in lines, at the first of `sizes` at which it fits the box with no word broken. */
export function fitted(
  text: string,
  typeface: Typeface,
  box: { readonly width: number; readonly height: number; readonly leading: number },
  sizes: readonly number[],
): { size: number; lines: string[] } | undefined {
  const words = piecesOf(text).map((word) => ({ word, ems: widthOf(word, typeface) }));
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
      return { size, lines: withOwnIsolates(lines.map((line) => line.text)) };
  }
  return undefined;
}

/** One line as SVG, with its capitals centred on `y`. */
export function lettering(text: string, x: number, y: number, pen: Pen): string {
  const { typeface, size, fill, direction, align } = pen;
  const { paths, width } = shaped(text, typeface, direction);
  const endsAtX = direction === "rtl" ? align !== "end" : align === "end";
  const left = x - width * size * (align === "middle" ? 0.5 : endsAtX ? 1 : 0);
  const { capHeight, unitsPerEm } = typeface.plain();
  const baseline = y + (capHeight * size) / unitsPerEm / 2;
  return `<g fill="${fill}" transform="translate(${left} ${baseline}) scale(${size} ${-size})">${paths()}</g>`;
}
