import type { Direction } from "@/lib/words/isolate";
import { SANS, SERIF } from "./assets";
import { faceAt } from "./face";
import { lettering, shortened, widthOf } from "./lettering";
import { PALETTE } from "./palette";
import { canDraw } from "./runs";
import { fromStart, leftOf, PICTURE, type Row } from "./scene";

const [START, WIDTH, PADDING] = [690, 450, 22];
const MOST_HEIGHT = 496;
/** A card with one name on it still has the lines of a card. */
const FEWEST_LINES = 4;
const [SMALLEST_NAME, PLACE_SIZE] = [22, 20];

/** The sheet of paper that lists who sits at the table. */
export function cardOf(rows: readonly Row[], direction: Direction): string {
  const left = leftOf(START, WIDTH, direction);
  const placesWidth = Math.max(...rows.map((row) => widthOf(placeOf(row), SANS))) * PLACE_SIZE;
  const count = Math.max(rows.length, rows.some(({ result }) => result) ? 1 : FEWEST_LINES);
  const step = Math.min(100, MOST_HEIGHT / count);
  const top = (PICTURE.height - count * step) / 2;
  const sheet = (drop: number, paint: string): string =>
    `<rect x="${left}" y="${top - PADDING + drop}" width="${WIDTH}" height="${count * step + 2 * PADDING}" rx="20" ${paint}/>`;
  const rules = Array.from(
    { length: count - 1 },
    (_, index) => `M${left + PADDING} ${top + (index + 1) * step}h${WIDTH - 2 * PADDING}`,
  );
  return [
    sheet(10, 'opacity=".25"'),
    sheet(0, `fill="${PALETTE.paper}"`),
    ...rows.map((row, index) => lineOf(row, top + (index + 0.5) * step, step, placesWidth, direction)),
    `<path d="${rules.join("")}" stroke="${PALETTE["paper-line"]}" stroke-width="2"/>`,
  ].join("");
}

/** A place that cannot be drawn in words is a bare number. */
function placeOf({ result }: Row): string {
  if (!result) return "";
  return canDraw(result.place) ? result.place : String(result.rank);
}

function lineOf(row: Row, y: number, height: number, placesWidth: number, direction: Direction): string {
  const { name, result } = row;
  const at = (x: number): number => fromStart(x, direction);
  const [diameter, size] = [Math.min(66, height * 0.74), Math.min(36, height * 0.46)];
  const [start, end] = [START + PADDING + 6, START + WIDTH - PADDING - 6];
  const faceStart = result ? start + placesWidth + 10 : start;
  const nameStart = faceStart + diameter + 14;
  const totalSize = size * 1.15;
  const room = end - nameStart - (result ? widthOf(result.total, SERIF) * totalSize + 14 : 0);
  const parts = [
    faceAt(row, at(faceStart + diameter / 2), y, diameter),
    canDraw(name) ? nameAt(name, at(nameStart), y, size, room, direction) : "",
  ];
  if (!result) return parts.join("");

  const hasWon = result.rank === 1;
  const ink = { fill: hasWon ? PALETTE["ink-link"] : PALETTE["ink-muted"], direction };
  return [
    hasWon
      ? `<rect x="${leftOf(START, WIDTH, direction)}" y="${y - height / 2}" width="${WIDTH}" height="${height}" fill="${PALETTE["paper-shade"]}"/>`
      : "",
    lettering(placeOf(row), at(start), y, { ...ink, typeface: SANS, size: PLACE_SIZE }),
    ...parts,
    lettering(result.total, at(end), y, { ...ink, typeface: SERIF, size: totalSize, align: "end" }),
  ].join("");
}

/** A long name shrinks first, and is cut short only when it would be too small to read. */
function nameAt(
  name: string,
  x: number,
  y: number,
  largest: number,
  room: number,
  direction: Direction,
): string {
  const size = Math.max(SMALLEST_NAME, Math.min(largest, Math.floor(room / widthOf(name, SANS))));
  return lettering(shortened(name, SANS, room / size), x, y, {
    typeface: SANS,
    size,
    fill: PALETTE.ink,
    direction,
  });
}
