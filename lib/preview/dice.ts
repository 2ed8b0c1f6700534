import { PALETTE } from "./palette";

/** Each face's pips, as cells of a grid of three by three. */
const PIPS = { 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" } as const;

/** The same throw in every picture: it is a decoration, and tells nothing of the game. */
const THROW = [
  { face: 2, x: 48, y: 6, angle: -11 },
  { face: 3, x: 166, y: -8, angle: 7 },
  { face: 4, x: 282, y: 8, angle: -4 },
  { face: 5, x: 400, y: -6, angle: 13 },
  { face: 6, x: 522, y: 6, angle: -8 },
] as const;

export const DICE_WIDTH = 570;

export function drawThrownDice(left: number, middle: number): string {
  return THROW.map(({ face, x, y, angle }) => {
    const body = (drop: number, paint: string): string =>
      `<rect x="-46" y="-46" width="92" height="92" rx="19" transform="translate(0 ${drop}) rotate(${angle})" ${paint}/>`;
    const pips = Array.from(PIPS[face], Number).map(
      (cell) => `<circle cx="${((cell % 3) - 1) * 23}" cy="${(Math.floor(cell / 3) - 1) * 23}" r="8.7"/>`,
    );
    return `<g transform="translate(${left + x} ${middle + y})">
      ${body(13, 'opacity=".25"')}
      ${body(6, `fill="${PALETTE["ivory-shade"]}"`)}
      ${body(0, `fill="${PALETTE.ivory}"`)}
      <g fill="${PALETTE.pip}" transform="rotate(${angle})">${pips.join("")}</g>
    </g>`;
  }).join("");
}
