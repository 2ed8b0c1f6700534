import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { solveTable } from "@/lib/core/strategy/solver";
import { solveCentralMoments } from "@/lib/core/strategy/win/central-moments";

// What the thread that solves house rules runs, as dist/worker/solver-worker.js. house-solver.ts starts it.

/** Without a table it gives that, and with one its moments. */
export default function solve({
  rules,
  table,
}: {
  rules: RuleSetId;
  table?: Float32Array;
}): Float32Array | Int16Array {
  const model = new Model(ruleSetOf(rules));
  return table ? solveCentralMoments(model, table) : solveTable(model);
}
