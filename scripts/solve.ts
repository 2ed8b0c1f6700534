// Writes the named rule sets' tables into the folder given as its argument, using every core.
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import type { NamedRulesId } from "@/lib/core/rules/rule-set";
import { NAMED_RULES, ruleSetOf } from "@/lib/core/rules/rule-sets";
import { categoryMeans } from "@/lib/core/strategy/category-means";
import { Model } from "@/lib/core/strategy/model";
import { createSolver, emptyTable, solvingOrder } from "@/lib/core/strategy/solver";
import { solveCentralMoments } from "@/lib/core/strategy/win/central-moments";

interface Shared {
  readonly rules: NamedRulesId;
  readonly table: Float32Array;
  /** How many sets of boxes have been taken by a thread, and how many are solved. */
  readonly counters: Int32Array;
}

const TAKEN = 0;
const SOLVED = 1;

/** Every thread runs this. They take work in one order, and wait only until the groups before it are solved. */
function solveShare({ rules, table, counters }: Shared): void {
  const model = new Model(ruleSetOf(rules));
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

/** What follows from a solved table, by the ending of its file. None of it can be shared out. */
const FILES: Readonly<
  Record<string, (model: Model, table: Float32Array) => NodeJS.ArrayBufferView | string>
> = {
  i16: solveCentralMoments,
  json: (model, table) => JSON.stringify(categoryMeans(model, table)),
  f32: (_, table) => table,
};

interface Work {
  readonly folder: string;
  readonly tables: readonly Shared[];
  readonly filesTaken: Int32Array;
}

/** Every thread runs this too, and takes the next file that no other has. */
function writeFiles({ folder, tables, filesTaken }: Work): void {
  const files = Object.entries(FILES).flatMap(([ending, make]) =>
    tables.map((shared) => ({ ...shared, ending, make })),
  );
  for (let file; (file = files[Atomics.add(filesTaken, 0, 1)]);) {
    const { rules, table, ending, make } = file;
    writeFileSync(join(folder, `${rules}.${ending}`), make(new Model(ruleSetOf(rules)), table));
  }
}

function counters(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

if (isMainThread) {
  const work: Work = {
    folder: process.argv[2] ?? "dist/tables",
    tables: NAMED_RULES.map((rules) => ({
      rules,
      table: emptyTable(new Model(ruleSetOf(rules))),
      counters: counters(2),
    })),
    filesTaken: counters(1),
  };
  mkdirSync(work.folder, { recursive: true });
  for (let count = 0; count < Math.min(availableParallelism(), 8); count++)
    new Worker(import.meta.filename, { workerData: work });
} else {
  const work = workerData as Work;
  work.tables.forEach(solveShare);
  writeFiles(work);
}
