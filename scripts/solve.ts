// Writes the strategy tables into the folder given as its argument, using every core.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { RULE_SETS } from "@/lib/game/rules";
import { categoryMeans } from "@/lib/strategy/category-means";
import { Model } from "@/lib/strategy/model";
import { createSolver, solvingOrder } from "@/lib/strategy/solver";

interface Shared {
  readonly table: Float32Array;
  /** How many sets of boxes have been taken by a thread, how many are solved, and whether one is writing the files. */
  readonly counters: Int32Array;
}

const TAKEN = 0;
const SOLVED = 1;
const WRITTEN = 2;
const models = Object.values(RULE_SETS).map((rules) => new Model(rules));

/** Every thread runs this. They take work in one order, and wait only until the groups before it are solved. */
function solveShare(model: Model, { table, counters }: Shared): void {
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

function write(model: Model, { table, counters }: Shared, folder: string): void {
  if (Atomics.add(counters, WRITTEN, 1) > 0) return;
  const stem = join(folder, model.rules.id);
  writeFileSync(`${stem}.f32`, table);
  writeFileSync(`${stem}.json`, JSON.stringify(categoryMeans(model, table)));
}

if (isMainThread) {
  const folder = process.argv[2] ?? "dist/tables";
  mkdirSync(folder, { recursive: true });
  const shared = models.map((model): Shared => ({
    table: new Float32Array(new SharedArrayBuffer(model.tableSize * Float32Array.BYTES_PER_ELEMENT)),
    counters: new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)),
  }));
  const workers = Array.from(
    { length: Math.min(availableParallelism(), 8) },
    () => new Worker(import.meta.filename, { workerData: { folder, shared } }),
  );
  await Promise.all(workers.map((worker) => once(worker, "exit")));
} else {
  const { folder, shared } = workerData as { folder: string; shared: Shared[] };
  // One thread goes off to write a finished table while the others begin the next.
  for (const [index, model] of models.entries()) {
    const share = shared[index];
    if (!share) continue;
    solveShare(model, share);
    write(model, share, folder);
  }
}
