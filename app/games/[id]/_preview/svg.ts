import { FACES, SANS, SERIF } from "./assets";
import { cardOf } from "./card";
import { DICE_WIDTH, diceAt } from "./dice";
import { fitted, lettering } from "./lettering";
import { PALETTE } from "./palette";
import { canDraw } from "./runs";
import { fromStart, leftOf, PICTURE, type Scene } from "./scene";

const START = 68;
const HEADLINE = { width: 596, height: 230, leading: 1.2 };
const DETAIL = { width: 596, height: 50, leading: 1.2 };
/** The middle of the space between the product's name and the dice. */
const MIDDLE = 270;

/** The picture as shapes only: words and dice on the side where lines start, the card on the other. */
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
    ${wordsOf(scene)}
    ${diceAt(leftOf(START, DICE_WIDTH, scene.direction), 514)}
    ${cardOf(scene.rows, scene.direction)}
  </svg>`;
}

/** In a language that cannot be drawn at all, the product's name takes the place of the headline. */
function wordsOf({ direction, product, headline, namelessHeadline, detail }: Scene): string {
  const x = fromStart(START, direction);
  const muted = { fill: PALETTE["on-felt-muted"], direction };
  const [main] = [headline, namelessHeadline, product]
    .filter(canDraw)
    .flatMap((text) => fitted(text, SERIF, HEADLINE, [84, 76, 68, 60, 52, 46, 40, 34]) ?? []);
  const small = canDraw(detail) ? fitted(detail, SANS, DETAIL, [36, 30, 24, 20]) : undefined;
  const step = (main?.size ?? 0) * HEADLINE.leading;
  const height = (main?.lines.length ?? 0) * step;
  const top = MIDDLE - (height + DETAIL.height) / 2;
  return [
    main?.lines.join("") === product
      ? ""
      : lettering(product, x, 80, { ...muted, typeface: SERIF, size: 32 }),
    main?.lines.map((line, index) =>
      lettering(line, x, top + (index + 0.5) * step, {
        typeface: SERIF,
        size: main.size,
        fill: PALETTE["on-felt"],
        direction,
      }),
    ),
    small?.lines.map((line, index) =>
      lettering(line, x, top + height + 34 + index * small.size * DETAIL.leading, {
        typeface: SANS,
        size: small.size,
        ...muted,
      }),
    ),
  ]
    .flat()
    .join("");
}
