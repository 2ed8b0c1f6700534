/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { TurnPlan } from "./coach";
import { FIRST_ROLL, KEEPS, ROLLS, WITH_ONE_MORE } from "./keeps";
import { FEWER, FEWER_COUNT } from "./rolling";

const chances = new Float64Array(KEEPS.length);
/** For each keep, the best keep within it that leaves a die to roll. */
const bestWithin = new Int32Array(KEEPS.length);

/** The chance that a perfectly played turn ends on each roll. */
export function endChances(plan: TurnPlan): Float64Array {
  const ends = new Float64Array(ROLLS.length);
  const stopping = plan.endings.worth;
  chances.fill(0);
  chances[0] = 1;
  for (const keepWorth of [plan.keepWorth[1], plan.keepWorth[0]]) {
    rollKeeps();
    findBestKeeps(keepWorth);
    for (let roll = 0; roll < ends.length; roll++) {
      const keep = bestWithin[FIRST_ROLL + roll]!;
      if (keepWorth[keep]! > stopping[roll]!) chances[keep]! += chances[FIRST_ROLL + roll]!;
      else ends[roll]! += chances[FIRST_ROLL + roll]!;
    }
    chances.fill(0, FIRST_ROLL);
  }
  rollKeeps();
  for (let roll = 0; roll < ends.length; roll++) ends[roll]! += chances[FIRST_ROLL + roll]!;
  return ends;
}

/** Moves the chance of each keep on to the rolls that it leads to, one die at a time. */
function rollKeeps(): void {
  for (let keep = 0; keep < FIRST_ROLL; keep++) {
    const each = chances[keep]! / 6;
    if (each > 0) for (let face = 0; face < 6; face++) chances[WITH_ONE_MORE[keep * 6 + face]!]! += each;
    chances[keep] = 0;
  }
}

function findBestKeeps(keepWorth: Float64Array): void {
  for (let keep = 1; keep < bestWithin.length; keep++) {
    let best = keep;
    let most = keep < FIRST_ROLL ? keepWorth[keep]! : -Infinity;
    for (let at = keep * 5; at < keep * 5 + FEWER_COUNT[keep]!; at++) {
      const smaller = bestWithin[FEWER[at]!]!;
      if (keepWorth[smaller]! > most) {
        best = smaller;
        most = keepWorth[smaller]!;
      }
    }
    bestWithin[keep] = best;
  }
}
