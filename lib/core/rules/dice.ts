export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];
export type Dice = readonly [Face, Face, Face, Face, Face];

/** Where a die lies on the table. Holds name positions, not faces. */
export const POSITIONS = [0, 1, 2, 3, 4] as const;
export type Position = (typeof POSITIONS)[number];

export const ROLLS_PER_TURN = 3;

export function isDice(faces: readonly number[]): faces is Dice {
  return faces.length === 5 && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 6);
}

export function isPosition(value: number): value is Position {
  return Number.isInteger(value) && value >= 0 && value <= 4;
}

/** Dice as code and storage write them, such as "12346". Anything else is a fault. */
export function readDice(digits: string): Dice {
  const faces = digits.split("").map(Number);
  if (!isDice(faces)) throw new Error(`Not five dice: ${digits}`);
  return faces;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function countOf(dice: readonly Face[], face: Face): number {
  return dice.reduce<number>((count, die) => count + (die === face ? 1 : 0), 0);
}

/** The faces that show at least `count` times, highest first. */
export function facesAlike(dice: Dice, count: number): Face[] {
  return FACES.filter((face) => countOf(dice, face) >= count).reverse();
}

export function isFiveAlike(dice: Dice): boolean {
  return dice.every((face) => face === dice[0]);
}

export function isFullHouse(dice: Dice): boolean {
  return facesAlike(dice, 3).length === 1 && facesAlike(dice, 2).length === 2;
}

export function longestRun(dice: Dice): number {
  let run = 0;
  let longest = 0;
  for (const face of FACES) {
    run = dice.includes(face) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** The dice after a roll: held positions keep their face and the others take the drawn one. */
export function reroll(before: Dice | undefined, held: readonly Position[], drawn: Dice): Dice {
  const face = (position: Position): Face => (before && held.includes(position) ? before : drawn)[position];
  return [face(0), face(1), face(2), face(3), face(4)];
}
