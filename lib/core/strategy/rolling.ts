/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { FIRST_ROLL, HOLDS, WITH_ONE_FEWER, WITH_ONE_MORE } from "./holds";

// The two steps that a turn is solved with. `values` has a row for each hold, and in each row `lanes`
// columns: states that differ only in their upper total, which share all the work but the arithmetic.
// `| 0` spares each index a check for overflow.

const HOLD_COUNT = HOLDS.length;
export const FEWER_COUNT = Int32Array.from(WITH_ONE_FEWER, (fewer) => fewer.length);
/** Five entries for each hold. Spare ones repeat the first, which a maximum does not mind. */
export const FEWER = Int32Array.from(
  WITH_ONE_FEWER.flatMap((fewer) => [0, 1, 2, 3, 4].map((index) => fewer[index] ?? fewer[0] ?? 0)),
);

/** From the rolls' rows, fills in what each smaller hold is worth on average, one rolled die at a time. */
export function averageOverRolls(values: Float64Array, lanes: number): void {
  for (let hold = FIRST_ROLL - 1; hold >= 0; hold--) {
    const row = hold * lanes;
    const at = hold * 6;
    const a = WITH_ONE_MORE[at]! * lanes;
    const b = WITH_ONE_MORE[at + 1]! * lanes;
    const c = WITH_ONE_MORE[at + 2]! * lanes;
    const d = WITH_ONE_MORE[at + 3]! * lanes;
    const e = WITH_ONE_MORE[at + 4]! * lanes;
    const f = WITH_ONE_MORE[at + 5]! * lanes;
    for (let lane = 0; lane < lanes; lane++) {
      values[(row + lane) | 0] =
        (values[(a + lane) | 0]! +
          values[(b + lane) | 0]! +
          (values[(c + lane) | 0]! + values[(d + lane) | 0]!) +
          (values[(e + lane) | 0]! + values[(f + lane) | 0]!)) *
        (1 / 6);
    }
  }
}

/** Raises each row to the best hold within it, which gives the rolls their worth with one more roll in hand. */
export function chooseBestHolds(values: Float64Array, lanes: number): void {
  for (let hold = 1; hold < HOLD_COUNT; hold++) {
    const row = hold * lanes;
    const at = hold * 5;
    bestOfFour(values, row, row, FEWER[at]! * lanes, FEWER[at + 1]! * lanes, FEWER[at + 2]! * lanes, lanes);
    if (FEWER_COUNT[hold]! > 3)
      bestOfFour(values, row, row, row, FEWER[at + 3]! * lanes, FEWER[at + 4]! * lanes, lanes);
  }
}

/** Sets a row to the best of four. Half of `x + y + |x - y|` is the larger, with no branch to mispredict. */
export function bestOfFour(
  values: Float64Array,
  row: number,
  a: number,
  b: number,
  c: number,
  d: number,
  lanes: number,
): void {
  for (let lane = 0; lane < lanes; lane++) {
    const first = values[(a + lane) | 0]!;
    const second = values[(b + lane) | 0]!;
    const third = values[(c + lane) | 0]!;
    const fourth = values[(d + lane) | 0]!;
    const x = first + second + Math.abs(first - second);
    const y = third + fourth + Math.abs(third - fourth);
    values[(row + lane) | 0] = (x + y + Math.abs(x - y)) * 0.25;
  }
}

/** For one state: what each hold is worth with one roll to come and with two, given each roll's final worth. */
export function holdValues(finalWorth: ArrayLike<number>): readonly [Float64Array, Float64Array] {
  const values = new Float64Array(HOLD_COUNT);
  values.set(finalWorth, FIRST_ROLL);
  averageOverRolls(values, 1);
  const withOneRoll = values.slice();
  chooseBestHolds(values, 1);
  averageOverRolls(values, 1);
  return [withOneRoll, values];
}
