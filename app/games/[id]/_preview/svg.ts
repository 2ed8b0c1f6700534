import { FACES, SANS, SERIF } from "./assets";
import { cardOf } from "./card";
import { diceAt } from "./dice";
import { canDraw, fitted, lettering } from "./lettering";
import { PALETTE } from "./palette";
import { PICTURE, type Scene } from "./scene";

const LEFT = 68;
const HEADLINE = { width: 596, height: 230, leading: 1.2 };
const DETAIL = { width: 596, height: 50, leading: 1.2 };
/** The middle of the space between the product's name and the dice. */
const MIDDLE = 270;

/** The picture as shapes only: words and dice on the left, the card on the right. */
export function svgOf(scene: Scene): string {
  const { width, height } = PICTURE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <defs>
      ${FACES}
      <linearGradient id="felt" x2="0" y2="1">
        <stop offset=".35" stop-color="${PALETTE.felt}"/><stop offset="1" stop-color="${PALETTE["felt-deep"]}"/>
      </linearGradient>
    </defs>
    <rect width="${width}" height="${height}" fill="url(#felt)"/>
    <rect x="20" y="20" width="${width - 40}" height="${height - 40}" rx="26" fill="none"
      stroke="${PALETTE["felt-line"]}" stroke-width="2" stroke-dasharray="10 8"/>
    ${lettering(scene.product, LEFT, 80, { font: SERIF, size: 32, fill: PALETTE["on-felt-muted"] })}
    ${wordsOf(scene)}
    ${diceAt(LEFT, 514)}
    ${cardOf(scene.rows)}
  </svg>`;
}

function wordsOf({ headline, namelessHeadline, detail }: Scene): string {
  const [main] = [headline, namelessHeadline]
    .filter(canDraw)
    .flatMap((text) => fitted(text, SERIF, HEADLINE, [84, 76, 68, 60, 52, 46, 40, 34]) ?? []);
  const small = canDraw(detail) ? fitted(detail, SANS, DETAIL, [36, 30, 24, 20]) : undefined;
  const step = (main?.size ?? 0) * HEADLINE.leading;
  const height = (main?.lines.length ?? 0) * step;
  const top = MIDDLE - (height + DETAIL.height) / 2;
  return [
    main?.lines.map((line, index) =>
      lettering(line, LEFT, top + (index + 0.5) * step, {
        font: SERIF,
        size: main.size,
        fill: PALETTE["on-felt"],
      }),
    ),
    small?.lines.map((line, index) =>
      lettering(line, LEFT, top + height + 34 + index * small.size * DETAIL.leading, {
        font: SANS,
        size: small.size,
        fill: PALETTE["on-felt-muted"],
      }),
    ),
  ]
    .flat()
    .join("");
}
