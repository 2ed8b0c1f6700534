import { type Dice, type Face, FACES, isDice } from "../rules/dice";

/**
 * Every way to keep some dice, order aside: 462 of them, by size. The last 252 have five dice and are the
 * distinct rolls. Values of keeps are stored in this order.
 */
export const KEEPS: readonly (readonly Face[])[] = (() => {
  const keeps: Face[][] = [[]];
  for (const keep of keeps) {
    if (keep.length < 5)
      keeps.push(...FACES.filter((face) => face >= (keep.at(-1) ?? 1)).map((face) => [...keep, face]));
  }
  return keeps;
})();

export const ROLLS: readonly Dice[] = KEEPS.filter((keep): keep is Dice => isDice(keep));
export const FIRST_ROLL = KEEPS.length - ROLLS.length;

function codeOf(faces: readonly Face[]): number {
  return faces.reduce<number>((code, face) => code + 6 ** (face - 1), 0);
}

const INDEX_BY_CODE = new Int16Array(6 ** 6);
KEEPS.forEach((keep, index) => (INDEX_BY_CODE[codeOf(keep)] = index));

export function keepIndex(faces: readonly Face[]): number {
  return INDEX_BY_CODE[codeOf(faces)] ?? 0;
}

/** Six entries for each keep of under five dice: that keep with one die more. */
export const WITH_ONE_MORE = Int32Array.from(
  KEEPS.slice(0, FIRST_ROLL).flatMap((keep) => FACES.map((face) => keepIndex([...keep, face]))),
);

/** For each keep, the distinct keeps with one die fewer. */
export const WITH_ONE_FEWER: readonly (readonly number[])[] = KEEPS.map((keep) => [
  ...new Set(keep.map((_, index) => keepIndex(keep.toSpliced(index, 1)))),
]);

const keepsByRoll = new Map<number, readonly number[]>();

/** The distinct keeps that leave at least one of these dice to roll, largest first. */
export function keepsFrom(dice: Dice): readonly number[] {
  const roll = keepIndex(dice);
  const known = keepsByRoll.get(roll);
  if (known) return known;
  const found = new Set(WITH_ONE_FEWER[roll]);
  for (const keep of found) for (const smaller of WITH_ONE_FEWER[keep] ?? []) found.add(smaller);
  const keeps = [...found];
  keepsByRoll.set(roll, keeps);
  return keeps;
}
