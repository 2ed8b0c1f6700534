/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Coach } from "../coach";
import { bellsOf } from "./bells";
import { forEachOutcome } from "./outcomes";

/** With no more open boxes than this, a card's distribution is followed roll by roll instead of fitted. */
export const FOLLOWED_BOXES = 3;
/** How many deviations of a normal curve count, to either side. */
export const REACH = 4;

/** Of about 1 KB each. One position needs a few hundred. */
const MOST_REMEMBERED = 5000;
/** By coach and state. */
const followed = new WeakMap<Coach, Map<number, Float64Array>>();

/** The chance of each number of points still to come, from 0, in play for the best average. */
export function restOf(coach: Coach, state: number, open: number): Float64Array {
  if (open > FOLLOWED_BOXES) return fit(coach, state, open);
  const known = followed.get(coach) ?? new Map<number, Float64Array>();
  const plain = coach.model.plainest(state);
  let rest = known.get(plain);
  if (!rest) {
    followed.set(coach, known);
    rest = open === 0 ? Float64Array.of(1) : follow(coach, plain, open);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(plain, rest);
  }
  return rest;
}

function follow(coach: Coach, state: number, open: number): Float64Array {
  const outcomes = new Map<number, { chance: number; gain: number; later: Float64Array }>();
  forEachOutcome(coach, state, (chance, gain, next) => {
    const key = gain * coach.model.tableSize + next;
    const outcome = outcomes.get(key) ?? { chance: 0, gain, later: restOf(coach, next, open - 1) };
    outcome.chance += chance;
    outcomes.set(key, outcome);
  });
  const rest = new Float64Array(
    Math.max(...Array.from(outcomes.values(), ({ gain, later }) => gain + later.length)),
  );
  for (const { chance, gain, later } of outcomes.values())
    for (let points = 0; points < later.length; points++) rest[gain + points]! += chance * later[points]!;
  return rest;
}

function fit(coach: Coach, state: number, open: number): Float64Array {
  const bells = bellsOf(coach, state, open);
  const rest = new Float64Array(
    1 + Math.ceil(Math.max(...bells.map(({ mean, deviation }) => mean + REACH * deviation))),
  );
  let all = 0;
  for (const { weight, mean, deviation } of bells) {
    const least = Math.floor(mean - REACH * deviation);
    // A normal curve's ratio from one point to the next shrinks by a fixed factor, which spares the exponentials.
    const shrink = Math.exp(-1 / deviation ** 2);
    let ratio = Math.exp((mean - least - 0.5) / deviation ** 2);
    let chance = (weight / deviation) * Math.exp(-0.5 * ((least - mean) / deviation) ** 2);
    for (let points = least; points <= mean + REACH * deviation; points++) {
      rest[Math.max(0, points)]! += chance;
      all += chance;
      chance *= ratio;
      ratio *= shrink;
    }
  }
  for (let points = 0; points < rest.length; points++) rest[points]! /= all;
  return rest;
}
