import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import type { Coach } from "@/lib/core/strategy/coach";

/** With the upper bonus and jokers, a table takes 4.2 MB and so do its moments. Without the bonus, 66 KB. */
const CACHE_BYTES = 50_000_000;

/** All of a coach that is plain data. Threads share it, so sending it copies nothing. */
export type CoachTables = Omit<Coach, "model">;

interface HouseSolver {
  readonly table: (rules: RuleSetId) => Promise<Float32Array>;
  /** The moments take as long again as the table, and only chances of winning need them. */
  readonly tables: (rules: RuleSetId) => Promise<CoachTables>;
  /** Whether `tables` would answer at once. If not, these rules are solved before any that nobody has asked this about. */
  readonly isReady: (rules: RuleSetId) => boolean;
  readonly close: () => Promise<void>;
}

interface Question {
  readonly rules: RuleSetId;
  readonly table?: Float32Array;
}

/** Solves house rules in a thread of its own, one table at a time and once however many ask. */
export function startHouseSolver(
  root: string,
  onFault: (error: unknown) => void,
  cacheBytes = CACHE_BYTES,
): HouseSolver {
  // V8 does not count shared memory as garbage, so a thread that lived on would hold every table that it had made.
  const pool = new Tinypool({ minThreads: 0, maxThreads: 1, isolateWorkers: true });
  const filename = resolve(root, "dist/worker/solver-worker.js");
  const waiting: (Question & { readonly start: () => void })[] = [];
  const urgent = new Set<RuleSetId>();
  let isSolving = false;

  function startNext(): void {
    if (isSolving) return;
    const [next] = waiting.splice(
      Math.max(
        0,
        waiting.findIndex(({ rules }) => urgent.has(rules)),
      ),
      1,
    );
    isSolving = next !== undefined;
    next?.start();
  }

  async function solve(question: Question): Promise<ArrayBufferView> {
    await new Promise<void>((start) => {
      waiting.push({ ...question, start });
      startNext();
    });
    try {
      return (await pool.run(question, { filename })) as ArrayBufferView;
    } finally {
      isSolving = false;
      // By then, whoever waited for a table has asked for its moments.
      setImmediate(startNext);
    }
  }

  const solved = new LRUCache<string, ArrayBufferView, Question>({
    maxSize: cacheBytes,
    sizeCalculation: ({ byteLength }) => byteLength,
    fetchMethod: (_key, _stale, { context }) => solve(context),
    ignoreFetchAbort: true,
  });

  // Messages between threads have no types. solver-worker.ts gives these.
  const table = (rules: RuleSetId): Promise<Float32Array> =>
    solved.forceFetch(`table ${rules}`, { context: { rules } }) as Promise<Float32Array>;

  async function tables(rules: RuleSetId): Promise<CoachTables> {
    const question = { rules, table: await table(rules) };
    const centralMoments = (await solved.forceFetch(`moments ${rules}`, { context: question })) as Int16Array;
    return { table: question.table, centralMoments };
  }

  function isReady(rules: RuleSetId): boolean {
    if (solved.get(`table ${rules}`) && solved.get(`moments ${rules}`)) return true;
    urgent.add(rules);
    void tables(rules)
      .catch(onFault)
      .finally(() => urgent.delete(rules));
    return false;
  }

  return { table, tables, isReady, close: () => pool.destroy() };
}
