import { SANS, SERIF } from "./assets";
import { faceAt } from "./face";
import { canDraw, lettering, shortened, widthOf } from "./lettering";
import { PALETTE } from "./palette";
import { PICTURE, type Row } from "./scene";

const [LEFT, WIDTH, PADDING] = [690, 450, 22];
const MOST_HEIGHT = 496;
/** A card with one name on it still has the lines of a card. */
const FEWEST_LINES = 4;
const SMALLEST_NAME = 22;

/** The sheet of paper that lists who sits at the table. */
export function cardOf(rows: readonly Row[]): string {
  const count = Math.max(rows.length, rows.some(({ result }) => result) ? 1 : FEWEST_LINES);
  const step = Math.min(100, MOST_HEIGHT / count);
  const top = (PICTURE.height - count * step) / 2;
  const sheet = (drop: number, paint: string): string =>
    `<rect x="${LEFT}" y="${top - PADDING + drop}" width="${WIDTH}" height="${count * step + 2 * PADDING}" rx="20" ${paint}/>`;
  const rules = Array.from(
    { length: count - 1 },
    (_, index) => `M${LEFT + PADDING} ${top + (index + 1) * step}h${WIDTH - 2 * PADDING}`,
  );
  return [
    sheet(10, 'opacity=".25"'),
    sheet(0, `fill="${PALETTE.paper}"`),
    ...rows.map((row, index) => lineOf(row, top + (index + 0.5) * step, step)),
    `<path d="${rules.join("")}" stroke="${PALETTE["paper-line"]}" stroke-width="2"/>`,
  ].join("");
}

function lineOf(row: Row, y: number, height: number): string {
  const { name, result } = row;
  const [diameter, size] = [Math.min(66, height * 0.74), Math.min(36, height * 0.46)];
  const [left, right] = [LEFT + PADDING + 6, LEFT + WIDTH - PADDING - 6];
  const faceLeft = result ? left + 46 : left;
  const nameLeft = faceLeft + diameter + 14;
  const totalSize = size * 1.15;
  const room = right - nameLeft - (result ? widthOf(result.total, SERIF) * totalSize + 14 : 0);
  const parts = [
    faceAt(row, faceLeft + diameter / 2, y, diameter),
    canDraw(name) ? nameAt(name, nameLeft, y, size, room) : "",
  ];
  if (!result) return parts.join("");

  const fill = result.hasWon ? PALETTE["ink-link"] : PALETTE["ink-muted"];
  return [
    result.hasWon
      ? `<rect x="${LEFT}" y="${y - height / 2}" width="${WIDTH}" height="${height}" fill="${PALETTE["paper-shade"]}"/>`
      : "",
    lettering(result.place, left, y, { font: SANS, size: 20, fill }),
    ...parts,
    lettering(result.total, right, y, { font: SERIF, size: totalSize, fill, align: "end" }),
  ].join("");
}

/** A long name shrinks first, and is cut short only when it would be too small to read. */
function nameAt(name: string, x: number, y: number, largest: number, room: number): string {
  const size = Math.max(SMALLEST_NAME, Math.min(largest, Math.floor(room / widthOf(name, SANS))));
  return lettering(shortened(name, SANS, room / size), x, y, { font: SANS, size, fill: PALETTE.ink });
}
