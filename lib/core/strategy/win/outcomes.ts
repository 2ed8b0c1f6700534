/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { planFrom, type Solution } from "../coach";
import { endChances } from "../end-chances";

/** Visits each way that a turn played for the best average can end. The gain counts bonuses. */
export function forEachOutcome(
  coach: Solution,
  state: number,
  visit: (chance: number, gain: number, next: number) => void,
): void {
  const { model, table } = coach;
  const plan = planFrom(coach, state);
  const [boxes, upper] = [model.boxesOf(state), state % model.width];
  const { category, points, worth } = plan.endings;
  const chances = endChances(plan);
  for (let roll = 0; roll < chances.length; roll++) {
    if (chances[roll] === 0) continue;
    const next = model.stateAfter(boxes, upper, category[roll]!, points[roll]!);
    visit(chances[roll]!, Math.round(worth[roll]! - table[next]!), next);
  }
}
