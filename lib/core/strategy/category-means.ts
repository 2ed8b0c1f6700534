/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import type { Card } from "../rules/rule-set";
import { planFrom } from "./coach";
import { endChances } from "./end-chances";
import type { Model } from "./model";
import { solvingOrder } from "./solver";

/** A table with more entries than this has its rare states pooled. */
const FOLLOWED_EXACTLY = 10_000;
const POOL = 2e-4;

/**
 * Follows perfect play forward from an empty card, to find what each category holds on average. Of a large
 * table's rare states, one stands in for each pool of them, which keeps the means within about 0.1.
 */
export function categoryMeans(model: Model, table: Float32Array): Card {
  const { width } = model;
  const pool = model.stateCount > FOLLOWED_EXACTLY ? POOL : 0;
  const reached = new Float64Array(model.stateCount);
  const means = new Float64Array(model.categoryCount);
  reached[0] = 1;

  function follow(state: number, chance: number): void {
    const plan = planFrom({ model, table }, state);
    const [boxes, upper] = [model.boxesOf(state), state % width];
    const ends = endChances(plan);
    for (let roll = 0; roll < ends.length; roll++) {
      const share = chance * ends[roll]!;
      if (share === 0) continue;
      const category = plan.endings.category[roll]!;
      const points = plan.endings.points[roll]!;
      means[category]! += share * points;
      reached[model.stateAfter(boxes, upper, category, points)]! += share;
    }
  }

  for (const group of solvingOrder(model).reverse()) {
    // The state that fills a pool stands for it, so each is picked in proportion to its chance.
    let pooled = pool / 2;
    for (const boxes of group) {
      for (let state = boxes * width; state < (boxes + 1) * width; state++) {
        const chance = reached[state]!;
        if (chance > pool) follow(state, chance);
        else if ((pooled += chance) > pool) {
          pooled -= pool;
          follow(state, pool);
        }
      }
    }
  }
  return Object.fromEntries(model.rules.categories.map(({ id }, category) => [id, means[category]]));
}
