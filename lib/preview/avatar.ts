import { type Layer, drawText } from "./text";
import { PLAYER_COLOURS } from "./palette";
import { leftOf, type PlayerRow, type Scene } from "./scene";

const SILHOUETTE = '<g fill="#fff"><circle cy="-13" r="15"/><path d="M-26 29a26 23 0 0 1 52 0z"/></g>';

const graphemes = new Intl.Segmenter();

/** The id of an emoji's symbol in assets/preview/faces.svg. */
export function symbolOf(emoji: string): string {
  return `u${emoji.codePointAt(0)?.toString(16) ?? ""}`;
}

/** A player's colour with their emoji or initial, as the pages show it. */
export async function drawAvatar(
  { colour, emoji, ownName }: PlayerRow,
  [x, y]: readonly [number, number],
  diameter: number,
  direction: Scene["direction"],
): Promise<Layer> {
  const letters = Array.from(graphemes.segment(emoji ? "" : (ownName ?? "")), ({ segment }) => segment);
  const initial = await drawText(
    letters.find((letter) => /[\p{L}\p{N}]/u.test(letter))?.toUpperCase() ?? "",
    {
      family: "sans",
      size: diameter * 0.54,
      fill: "#fff",
      direction,
      box: { width: diameter * 0.75, height: diameter * 0.75 },
    },
  );
  const mark = emoji
    ? `<use href="#${symbolOf(emoji)}" x="-32" y="-32" width="64" height="64"/>`
    : SILHOUETTE;
  return {
    shapes: `<g transform="translate(${leftOf(x + diameter / 2, 0, direction)} ${y}) scale(${diameter / 100})">
      <circle r="50" fill="${PLAYER_COLOURS[colour] ?? PLAYER_COLOURS[0]}"/>${initial ? "" : mark}
    </g>`,
    texts: [initial?.at(x + (diameter - initial.width) / 2, y)],
  };
}
