/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Coach } from "../coach";
import { normalMixtureOf } from "./normal-mixture";
import { forEachOutcome } from "./outcomes";

/** With no more open boxes than this, a card's distribution is followed roll by roll instead of fitted. */
export const FOLLOWED_BOXES = 3;
/** How many deviations of a normal curve count, to either side. */
export const DEVIATIONS = 4;

/** Of about 1 KB each. One question needs a few hundred. */
const MOST_REMEMBERED = 5000;
/** By coach and state. */
const followed = new WeakMap<Coach, Map<number, Float64Array>>();

/** The chance of each number of points still to come, from 0, in play for the best average. */
export function remainingPointsOf(coach: Coach, state: number, open: number): Float64Array {
  if (open > FOLLOWED_BOXES) return fit(coach, state, open);
  const known = followed.get(coach) ?? new Map<number, Float64Array>();
  const canonical = coach.model.canonicalState(state);
  let remaining = known.get(canonical);
  if (!remaining) {
    followed.set(coach, known);
    remaining = open === 0 ? Float64Array.of(1) : follow(coach, canonical, open);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(canonical, remaining);
  }
  return remaining;
}

function follow(coach: Coach, state: number, open: number): Float64Array {
  const outcomes = new Map<number, { chance: number; gain: number; later: Float64Array }>();
  forEachOutcome(coach, state, (chance, gain, next) => {
    const key = gain * coach.model.stateCount + next;
    const outcome = outcomes.get(key) ?? { chance: 0, gain, later: remainingPointsOf(coach, next, open - 1) };
    outcome.chance += chance;
    outcomes.set(key, outcome);
  });
  const remaining = new Float64Array(
    Math.max(...Array.from(outcomes.values(), ({ gain, later }) => gain + later.length)),
  );
  for (const { chance, gain, later } of outcomes.values())
    for (let points = 0; points < later.length; points++)
      remaining[gain + points]! += chance * later[points]!;
  return remaining;
}

function fit(coach: Coach, state: number, open: number): Float64Array {
  const normals = normalMixtureOf(coach, state, open);
  const remaining = new Float64Array(
    1 + Math.ceil(Math.max(...normals.map(({ mean, deviation }) => mean + DEVIATIONS * deviation))),
  );
  let all = 0;
  for (const { weight, mean, deviation } of normals) {
    const least = Math.floor(mean - DEVIATIONS * deviation);
    // A normal curve's ratio from one point to the next shrinks by a fixed factor, which spares the exponentials.
    const shrink = Math.exp(-1 / deviation ** 2);
    let ratio = Math.exp((mean - least - 0.5) / deviation ** 2);
    let chance = (weight / deviation) * Math.exp(-0.5 * ((least - mean) / deviation) ** 2);
    for (let points = least; points <= mean + DEVIATIONS * deviation; points++) {
      remaining[Math.max(0, points)]! += chance;
      all += chance;
      chance *= ratio;
      ratio *= shrink;
    }
  }
  for (let points = 0; points < remaining.length; points++) remaining[points]! /= all;
  return remaining;
}
