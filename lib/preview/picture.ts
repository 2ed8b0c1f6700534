import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { drawPlayerList } from "./player-list";
import { DICE_WIDTH, drawThrownDice } from "./dice";
import { canDraw, type Layer, drawText } from "./text";
import { PALETTE } from "./palette";
import { leftOf, PICTURE, type Scene } from "./scene";

// No drawing is made twice, so the library's own cache would only hold memory.
sharp.cache(false);
sharp.concurrency(1);

const START = 68;
/** The width that the words have beside the list of players. */
const COLUMN = 596;
/** The middle of the space between the product's name and the dice. */
const MIDDLE = 275;
const GAP = 26;
/** A headline with more letters would be too small to read. */
const MAX_HEADLINE = 130;
const EMOJI = /\s*[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Emoji_Modifier}\ufe0f\u200d]*/gu;

/** Words and dice on the side where lines start, and the list of players on the other. `assets` is the folder assets/preview. */
export async function drawPicture(given: Scene, assets: string): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = PICTURE;
  const scene = withoutEmoji(given);
  const layers = [await drawHeadline(scene), ...(await drawPlayerList(scene))];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <defs>
      ${await readFile(join(assets, "faces.svg"), "utf8")}
      <linearGradient id="felt" x2="0" y2="1">
        <stop offset=".35" stop-color="${PALETTE.felt}"/><stop offset="1" stop-color="${PALETTE["felt-deep"]}"/>
      </linearGradient>
    </defs>
    <rect width="${width}" height="${height}" fill="url(#felt)"/>
    <rect x="20" y="20" width="${width - 40}" height="${height - 40}" rx="26" fill="none"
      stroke="${PALETTE["felt-line"]}" stroke-width="2" stroke-dasharray="10 8"/>
    ${layers.map(({ shapes }) => shapes).join("")}
  </svg>`;
  const texts = layers.flatMap((layer) => layer.texts).filter((text) => text !== undefined);
  return new Uint8Array(await sharp(Buffer.from(svg)).composite(texts).removeAlpha().png().toBuffer());
}

/** No font has them, and "Ann 🎲" is better drawn as "Ann" than not at all. */
function withoutEmoji(scene: Scene): Scene {
  const bare = (text: string): string => text.replace(EMOJI, "").trim();
  const rows = scene.rows.map((row) => ({ ...row, name: bare(row.name) }));
  const wouldLoseName = scene.rows.some(({ name }) => !canDraw(bare(name)) && scene.headline.includes(name));
  return { ...scene, rows, headline: wouldLoseName ? scene.namelessHeadline : bare(scene.headline) };
}

/** In a language that cannot be drawn at all, the product's name takes the place of the headline. */
async function drawHeadline({
  direction,
  product,
  headline,
  namelessHeadline,
  detail,
  rows,
}: Scene): Promise<Layer> {
  const width = rows.length > 0 ? COLUMN : PICTURE.width - 2 * START;
  const muted = { fill: PALETTE["on-felt-muted"], direction, box: { width, height: 70 } };
  const said =
    [headline, namelessHeadline].find((text) => text.length <= MAX_HEADLINE && canDraw(text)) ?? product;
  const brand = await drawText(said === product ? "" : product, { ...muted, family: "serif", size: 32 });
  const main = await drawText(said, {
    family: "serif",
    size: 84,
    fill: PALETTE["on-felt"],
    direction,
    box: { width, height: 210 },
  });
  const small = await drawText(detail, { ...muted, family: "sans", size: 36 });
  return {
    shapes: drawThrownDice(leftOf(START, DICE_WIDTH, direction), 514),
    texts: [
      brand?.at(START, 80),
      main?.at(START, MIDDLE - (GAP + (small?.height ?? 0)) / 2),
      small?.at(START, MIDDLE + (GAP + (main?.height ?? 0)) / 2),
    ],
  };
}
