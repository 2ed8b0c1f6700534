import type { Layer } from "./text";
import { PLAYER_COLOURS } from "./palette";
import { leftOf, type PlayerRow, type Scene } from "./scene";

const SILHOUETTE = '<g fill="#fff"><circle cy="-13" r="15"/><path d="M-26 29a26 23 0 0 1 52 0z"/></g>';

/** The id of an emoji's symbol in assets/preview/faces.svg. */
export function symbolOf(emoji: string): string {
  return `u${emoji.codePointAt(0)?.toString(16) ?? ""}`;
}

/** A player's emoji in a ring of their colour, as the pages show it. */
export function drawAvatar(
  { colour, emoji }: PlayerRow,
  [x, y]: readonly [number, number],
  diameter: number,
  direction: Scene["direction"],
): Layer {
  const mark = emoji
    ? `<circle r="41" fill="#fff" opacity=".84"/><use href="#${symbolOf(emoji)}" x="-29" y="-29" width="58" height="58"/>`
    : SILHOUETTE;
  return {
    shapes: `<g transform="translate(${leftOf(x + diameter / 2, 0, direction)} ${y}) scale(${diameter / 100})">
      <circle r="50" fill="${PLAYER_COLOURS[colour] ?? PLAYER_COLOURS[0]}"/>${mark}
    </g>`,
    texts: [],
  };
}
