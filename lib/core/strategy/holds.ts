import { type Dice, type Face, FACES, isDice } from "../rules/dice";

/**
 * Every way to hold some dice, order aside: 462 of them, by size. The last 252 have five dice and are the
 * distinct rolls. Values of holds are stored in this order.
 */
export const HOLDS: readonly (readonly Face[])[] = (() => {
  const holds: Face[][] = [[]];
  for (const hold of holds) {
    if (hold.length < 5)
      holds.push(...FACES.filter((face) => face >= (hold.at(-1) ?? 1)).map((face) => [...hold, face]));
  }
  return holds;
})();

export const ROLLS: readonly Dice[] = HOLDS.filter((hold): hold is Dice => isDice(hold));
export const FIRST_ROLL = HOLDS.length - ROLLS.length;

function codeOf(faces: readonly Face[]): number {
  return faces.reduce<number>((code, face) => code + 6 ** (face - 1), 0);
}

const INDEX_BY_CODE = new Int16Array(6 ** 6);
HOLDS.forEach((hold, index) => (INDEX_BY_CODE[codeOf(hold)] = index));

export function holdIndex(faces: readonly Face[]): number {
  return INDEX_BY_CODE[codeOf(faces)] ?? 0;
}

/** Six entries for each hold of under five dice: that hold with one die more. */
export const WITH_ONE_MORE = Int32Array.from(
  HOLDS.slice(0, FIRST_ROLL).flatMap((hold) => FACES.map((face) => holdIndex([...hold, face]))),
);

/** For each hold, the distinct holds with one die fewer. */
export const WITH_ONE_FEWER: readonly (readonly number[])[] = HOLDS.map((hold) => [
  ...new Set(hold.map((_, index) => holdIndex(hold.toSpliced(index, 1)))),
]);

const holdsByRoll = new Map<number, readonly number[]>();

/** The distinct holds that leave at least one of these dice to roll, largest first. */
export function holdsFrom(dice: Dice): readonly number[] {
  const roll = holdIndex(dice);
  const known = holdsByRoll.get(roll);
  if (known) return known;
  const found = new Set(WITH_ONE_FEWER[roll]);
  for (const hold of found) for (const smaller of WITH_ONE_FEWER[hold] ?? []) found.add(smaller);
  const holds = [...found];
  holdsByRoll.set(roll, holds);
  return holds;
}
