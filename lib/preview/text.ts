import escapeHtml from "escape-html";
import sharp, { type CreateText, type OutputInfo, type OverlayOptions } from "sharp";
import letters from "@/assets/preview/letters.json";
import { leftOf, type Scene } from "./scene";

/** Pango takes a letter that these lack from any other font in assets/preview/fonts. */
const FAMILIES = { sans: "Noto Sans,Noto Sans Arabic", serif: "Noto Serif,Noto Naskh Arabic" } as const;
/** A line takes its direction from its first letter, which must not be left to a name. */
const MARKS = { ltr: "\u200e", rtl: "\u200f" } as const;

const LETTERS = new Set(letters);
/** The isolates around names, the marks in formatted numbers, and joiners. They have no shape of their own. */
const INVISIBLE = /[\u2068\u2069\u200c-\u200f\u061c]/g;
/** Other controls can turn text around, and a pile of accents would reach into the next line. */
const UNSAFE = /\p{C}|\p{Mn}{4}/u;

/** Pango would draw a letter that no font has as a box with its number. */
export function canDraw(text: string): boolean {
  const visible = text.replace(INVISIBLE, "");
  return (
    /[\p{L}\p{N}\p{P}\p{S}]/u.test(visible) &&
    !UNSAFE.test(visible) &&
    Array.from(visible).every((letter) => LETTERS.has(letter))
  );
}

export interface TextStyle {
  readonly family: keyof typeof FAMILIES;
  readonly size: number;
  readonly fill: string;
  readonly direction: Scene["direction"];
  /** Text wraps between words, and shrinks until it fits. */
  readonly box: { readonly width: number; readonly height: number };
}

/** Text as pixels, cropped to its ink. */
export interface DrawnText {
  readonly width: number;
  readonly height: number;
  /** Starting `x` from where lines start, and centred on `y`. */
  readonly at: (x: number, y: number) => OverlayOptions;
}

/** Nothing, for text that cannot be drawn. */
export async function drawText(text: string, style: TextStyle): Promise<DrawnText | undefined> {
  if (!canDraw(text)) return undefined;
  const { family, size, fill, direction, box } = style;
  const markup = `<span foreground="${fill}" line_height="0.85">${MARKS[direction]}${escapeHtml(text)}</span>`;
  const font = `${FAMILIES[family]} Bold ${Math.round(size)}`;
  const draw = (room: Partial<CreateText>): Promise<{ data: Buffer; info: OutputInfo }> =>
    sharp({ text: { text: markup, font, rgba: true, ...room } })
      .raw()
      .toBuffer({ resolveWithObject: true });

  // Given a height, sharp would also blow short text up to fill it.
  const full = await draw({ width: Math.floor(box.width) });
  const { data, info } =
    full.info.width <= box.width && full.info.height <= box.height
      ? full
      : await draw({ width: Math.floor(box.width), height: Math.floor(box.height) });
  const { width, height, channels } = info;
  return {
    width,
    height,
    at: (x, y) => ({
      input: data,
      raw: { width, height, channels },
      left: Math.round(leftOf(x, width, direction)),
      top: Math.round(y - height / 2),
    }),
  };
}

/** A part of the picture. What a player typed is only ever in `texts`, and never reaches the SVG. */
export interface Layer {
  readonly shapes: string;
  readonly texts: readonly (OverlayOptions | undefined)[];
}
