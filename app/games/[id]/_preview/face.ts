import { FACES, SANS } from "./assets";
import { lettering } from "./lettering";
import { PLAYER_COLOURS } from "./palette";
import { canDraw, lettersOf } from "./runs";
import type { Row } from "./scene";

const SILHOUETTE = '<g fill="#fff"><circle cy="-13" r="15"/><path d="M-26 29a26 23 0 0 1 52 0z"/></g>';

/** A player's colour with their emoji or initial, as the pages show it. */
export function faceAt(row: Row, x: number, y: number, diameter: number): string {
  return `<g transform="translate(${x} ${y}) scale(${diameter / 100})">
    <circle r="50" fill="${PLAYER_COLOURS[row.colour] ?? PLAYER_COLOURS[0]}"/>${markOf(row)}
  </g>`;
}

function markOf({ emoji, ownName }: Row): string {
  const id = `u${emoji?.codePointAt(0)?.toString(16) ?? ""}`;
  if (FACES.includes(`id="${id}"`)) return `<use href="#${id}" x="-32" y="-32" width="64" height="64"/>`;

  const initial = lettersOf(ownName ?? "")
    .find((letter) => /[\p{L}\p{N}]/u.test(letter))
    ?.toUpperCase();
  return initial && canDraw(initial)
    ? lettering(initial, 0, 0, { typeface: SANS, size: 54, fill: "#fff", direction: "ltr", align: "middle" })
    : SILHOUETTE;
}
