import { drawAvatar } from "./avatar";
import { canDraw, type Layer, drawText } from "./text";
import { PALETTE } from "./palette";
import { leftOf, PICTURE, type PlayerRow, type Scene } from "./scene";

const [START, WIDTH, PADDING] = [690, 450, 22];
const MAX_HEIGHT = 496;
/** A sheet with one name on it still looks ruled. */
const MIN_LINES = 4;
const [PLACE_WIDTH, GAP] = [52, 14];

/** The sheet of paper that lists who sits at the table. */
export async function drawPlayerList({ rows, direction }: Scene): Promise<Layer[]> {
  if (rows.length === 0) return [];
  const left = leftOf(START, WIDTH, direction);
  const count = Math.max(rows.length, rows.some(({ result }) => result) ? 1 : MIN_LINES);
  const step = Math.min(100, MAX_HEIGHT / count);
  const top = (PICTURE.height - count * step) / 2;
  const sheet = (drop: number, paint: string): string =>
    `<rect x="${left}" y="${top - PADDING + drop}" width="${WIDTH}" height="${count * step + 2 * PADDING}" rx="20" ${paint}/>`;
  const dividers = Array.from(
    { length: count - 1 },
    (_, index) => `M${left + PADDING} ${top + (index + 1) * step}h${WIDTH - 2 * PADDING}`,
  );
  const lines: Layer[] = [];
  for (const [index, row] of rows.entries())
    lines.push(await drawRow(row, top + (index + 0.5) * step, step, direction));
  return [
    { shapes: sheet(10, 'opacity=".25"') + sheet(0, `fill="${PALETTE.paper}"`), texts: [] },
    ...lines,
    {
      shapes: `<path d="${dividers.join("")}" stroke="${PALETTE["paper-line"]}" stroke-width="2"/>`,
      texts: [],
    },
  ];
}

async function drawRow(
  row: PlayerRow,
  y: number,
  height: number,
  direction: Scene["direction"],
): Promise<Layer> {
  const { result } = row;
  const hasWon = result?.rank === 1;
  const [diameter, size] = [Math.min(66, height * 0.74), Math.min(36, height * 0.46)];
  const [start, end] = [START + PADDING + 6, START + WIDTH - PADDING - 6];
  const avatarStart = result ? start + PLACE_WIDTH + 6 : start;
  const nameStart = avatarStart + diameter + GAP;
  const within = (width: number): { width: number; height: number } => ({ width, height: height * 0.8 });
  const ink = { fill: hasWon ? PALETTE["ink-link"] : PALETTE["ink-muted"], direction };

  const place =
    result &&
    (await drawText(canDraw(result.place) ? result.place : String(result.rank), {
      ...ink,
      family: "sans",
      size: 20,
      box: within(PLACE_WIDTH),
    }));
  const total =
    result &&
    (await drawText(result.total, { ...ink, family: "serif", size: size * 1.15, box: within(100) }));
  const name = await drawText(row.name, {
    family: "sans",
    size,
    fill: PALETTE.ink,
    direction,
    box: within(end - nameStart - (total ? total.width + GAP : 0)),
  });
  const avatar = drawAvatar(row, [avatarStart, y], diameter, direction);
  const shade = `<rect x="${leftOf(START, WIDTH, direction)}" y="${y - height / 2}" width="${WIDTH}" height="${height}" fill="${PALETTE["paper-shade"]}"/>`;
  return {
    shapes: (hasWon ? shade : "") + avatar.shapes,
    texts: [place?.at(start, y), ...avatar.texts, name?.at(nameStart, y), total?.at(end - total.width, y)],
  };
}
