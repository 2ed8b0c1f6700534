/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Coach } from "../coach";
import { bellsOf } from "./bells";
import { FOLLOWED_BOXES, REACH, restOf } from "./rest";
import type { Prospect, Runner } from "./runner";

/** Where a card may end: the chance of each final total, from `total` on. */
export interface Finish {
  readonly total: number;
  readonly rest: Float64Array;
}

export function finishOf(coach: Coach, { state, open, total }: Runner): Finish {
  return { total, rest: restOf(coach, state, open) };
}

/** The share of the win that each final total takes. Below `least` it takes none, and past the end all. */
interface Bar {
  readonly least: number;
  readonly shares: Float64Array;
}

function barOf(rivals: readonly Finish[]): Bar {
  const least = Math.max(...rivals.map(({ total }) => total)) - 1;
  const shares = new Float64Array(
    Math.max(...rivals.map(({ total, rest }) => total + rest.length)) - least + 1,
  );
  const below = Float64Array.from(rivals, ({ total, rest }) =>
    rest.subarray(0, least + 1 - total).reduce((all, chance) => all + chance, 0),
  );
  // The chance that nobody is above, by how many are level.
  const level = new Float64Array(rivals.length + 1);
  for (let at = 1; at < shares.length - 1; at++) {
    level[0] = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const { total, rest } = rivals[rival]!;
      const same = least + at - total < rest.length ? rest[least + at - total]! : 0;
      level[rival + 1] = level[rival]! * same;
      for (let count = rival; count > 0; count--)
        level[count] = level[count]! * below[rival]! + level[count - 1]! * same;
      level[0] *= below[rival]!;
      below[rival]! += same;
    }
    for (let count = 0; count < level.length; count++) shares[at]! += level[count]! / (count + 1);
  }
  shares[shares.length - 1] = 1;
  return { least, shares };
}

function clearing({ least, shares }: Bar, { total, rest }: Finish): number {
  let chance = 0;
  for (let points = Math.max(0, least - total); points < rest.length; points++)
    chance += rest[points]! * shares[Math.min(total + points - least, shares.length - 1)]!;
  return chance;
}

/** Each card's chance of ending highest, were all played for the best average. */
export function raceChances(finishes: readonly Finish[]): number[] {
  return finishes.map((finish, index) => clearing(barOf(finishes.toSpliced(index, 1)), finish));
}

/** The weights of a normal curve at evenly spaced points, across its reach. */
function samples(count: number): Float64Array {
  const heights = Float64Array.from({ length: count }, (_, at) =>
    Math.exp(-0.5 * (REACH * ((2 * at) / (count - 1) - 1)) ** 2),
  );
  const all = heights.reduce((sum, height) => sum + height);
  return heights.map((height) => height / all);
}

const [COARSE, FINE] = [samples(17), samples(257)];

/** One card's chance against these rivals. It is asked about every way that a turn can end. */
export function raceAgainst(coach: Coach, rivals: readonly Runner[]): Prospect {
  const bar = barOf(rivals.map((rival) => finishOf(coach, rival)));
  const { least, shares } = bar;
  const last = shares.length - 1;
  // A rival near the end makes the bar steep.
  const weights = rivals.some(({ open }) => open < FOLLOWED_BOXES) ? FINE : COARSE;
  return (runner) => {
    if (runner.open <= FOLLOWED_BOXES) return clearing(bar, finishOf(coach, runner));
    let chance = 0;
    for (const { weight, mean, deviation } of bellsOf(coach, runner.state, runner.open)) {
      const from = runner.total + mean - REACH * deviation - least;
      const step = (2 * REACH * deviation) / (weights.length - 1);
      for (let sample = 0; sample < weights.length; sample++) {
        const at = Math.max(0, from + sample * step);
        const whole = Math.floor(at);
        const share = at >= last ? 1 : shares[whole]! + (at - whole) * (shares[whole + 1]! - shares[whole]!);
        chance += weight * weights[sample]! * share;
      }
    }
    return chance;
  };
}
