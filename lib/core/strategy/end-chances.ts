/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { TurnPlan } from "./coach";
import { FIRST_ROLL, KEEPS, keepsFrom, ROLLS, WITH_ONE_MORE } from "./keeps";

const KEEPS_FROM = ROLLS.map((dice) => Int32Array.from(keepsFrom(dice)));

/** The chance that a perfectly played turn ends on each roll. */
export function endChances(plan: TurnPlan): Float64Array {
  const ends = new Float64Array(ROLLS.length);
  const chances = new Float64Array(KEEPS.length);
  chances[0] = 1;
  for (const keepWorth of [plan.keepWorth[1], plan.keepWorth[0], undefined]) {
    for (let keep = 0; keep < FIRST_ROLL; keep++) {
      const each = chances[keep]! / 6;
      if (each > 0) for (let face = 0; face < 6; face++) chances[WITH_ONE_MORE[keep * 6 + face]!]! += each;
      chances[keep] = 0;
    }
    for (let roll = 0; roll < ROLLS.length; roll++) {
      const keep = keepWorth ? bestKeep(keepWorth, roll, plan.endings.worth[roll]!) : -1;
      if (keep < 0) ends[roll]! += chances[FIRST_ROLL + roll]!;
      else chances[keep]! += chances[FIRST_ROLL + roll]!;
      chances[FIRST_ROLL + roll] = 0;
    }
  }
  return ends;
}

/** The best keep from a roll, or -1 if none beats stopping. */
function bestKeep(keepWorth: Float64Array, roll: number, stopping: number): number {
  const keeps = KEEPS_FROM[roll]!;
  let best = -1;
  let most = stopping;
  for (let index = 0; index < keeps.length; index++) {
    const worth = keepWorth[keeps[index]!]!;
    if (worth > most) {
      best = keeps[index]!;
      most = worth;
    }
  }
  return best;
}
