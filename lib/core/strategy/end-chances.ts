/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { ROLLS_PER_TURN } from "../rules/dice";
import type { TurnPlan } from "./coach";
import { FIRST_ROLL, HOLDS, ROLLS, WITH_ONE_MORE } from "./holds";
import { FEWER, FEWER_COUNT } from "./rolling";

const chances = new Float64Array(HOLDS.length);
/** For each hold, the best hold within it that leaves a die to roll. */
const bestWithin = new Int32Array(HOLDS.length);

/** The chance that a perfectly played turn ends on each roll: from its start, or from a hold with so many rolls to come. */
export function endChances(plan: TurnPlan, from = 0, rolls: number = ROLLS_PER_TURN): Float64Array {
  const ends = new Float64Array(ROLLS.length);
  const stopping = plan.endings.worth;
  chances.fill(0);
  chances[from] = 1;
  for (const holdWorth of plan.holdWorth.slice(0, rolls - 1).reverse()) {
    rollHolds();
    findBestHolds(holdWorth);
    for (let roll = 0; roll < ends.length; roll++) {
      const hold = bestWithin[FIRST_ROLL + roll]!;
      if (holdWorth[hold]! > stopping[roll]!) chances[hold]! += chances[FIRST_ROLL + roll]!;
      else ends[roll]! += chances[FIRST_ROLL + roll]!;
    }
    chances.fill(0, FIRST_ROLL);
  }
  rollHolds();
  for (let roll = 0; roll < ends.length; roll++) ends[roll]! += chances[FIRST_ROLL + roll]!;
  return ends;
}

/** Moves the chance of each hold on to the rolls that it leads to, one die at a time. */
function rollHolds(): void {
  for (let hold = 0; hold < FIRST_ROLL; hold++) {
    const each = chances[hold]! / 6;
    if (each > 0) for (let face = 0; face < 6; face++) chances[WITH_ONE_MORE[hold * 6 + face]!]! += each;
    chances[hold] = 0;
  }
}

function findBestHolds(holdWorth: Float64Array): void {
  for (let hold = 1; hold < bestWithin.length; hold++) {
    let best = hold;
    let most = hold < FIRST_ROLL ? holdWorth[hold]! : -Infinity;
    for (let at = hold * 5; at < hold * 5 + FEWER_COUNT[hold]!; at++) {
      const smaller = bestWithin[FEWER[at]!]!;
      if (holdWorth[smaller]! > most) {
        best = smaller;
        most = holdWorth[smaller]!;
      }
    }
    bestWithin[hold] = best;
  }
}
