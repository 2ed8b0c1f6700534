// Writes the strategy tables into the folder given as its argument, using every core.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { createSolver, solvingOrder } from "@/lib/core/strategy/solver";

interface Shared {
  readonly rules: RuleSetId;
  readonly table: Float32Array;
  /** How many sets of boxes have been taken by a thread, and how many are solved. */
  readonly counters: Int32Array;
}

const TAKEN = 0;
const SOLVED = 1;

/** Every thread runs this. They take work in one order, and wait only until the groups before it are solved. */
function solveShare({ rules, table, counters }: Shared): void {
  const model = new Model(RULE_SETS[rules]);
  const solve = createSolver(model, table);
  let groupStart = 0;
  let next = Atomics.add(counters, TAKEN, 1);
  for (const group of solvingOrder(model)) {
    for (
      let boxes;
      (boxes = group[next - groupStart]) !== undefined;
      next = Atomics.add(counters, TAKEN, 1)
    ) {
      solve(boxes);
      if (Atomics.add(counters, SOLVED, 1) + 1 === groupStart + group.length)
        Atomics.notify(counters, SOLVED);
    }
    groupStart += group.length;
    for (let solved; (solved = Atomics.load(counters, SOLVED)) < groupStart;)
      Atomics.wait(counters, SOLVED, solved);
  }
}

if (isMainThread) {
  const folder = process.argv[2] ?? "dist/tables";
  const work = Object.values(RULE_SETS).map((rules): Shared => ({
    rules: rules.id,
    table: new Float32Array(
      new SharedArrayBuffer(new Model(rules).stateCount * Float32Array.BYTES_PER_ELEMENT),
    ),
    counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)),
  }));
  const workers = Array.from(
    { length: Math.min(availableParallelism(), 8) },
    () => new Worker(import.meta.filename, { workerData: work }),
  );
  await Promise.all(workers.map((worker) => once(worker, "exit")));

  mkdirSync(folder, { recursive: true });
  for (const { rules, table } of work) writeFileSync(join(folder, `${rules}.f32`), table);
} else {
  (workerData as Shared[]).forEach(solveShare);
}
