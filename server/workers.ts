import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { Tinypool } from "tinypool";
import { MINUTE } from "@/lib/base/time";
import type { RunTask, Tasks, Workers } from "@/lib/base/workers";
import { isNamed, isRuleSetId, ruleSetOf } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { startHouseSolver } from "./house-solver";

/** These take up to a second. They go one at a time, so that a thread is always left for a bot's move or a hint. */
const SLOW: readonly (keyof Tasks)[] = ["story", "picture"];
/** Of answers, as they are serialised. A picture or the story of eight seats takes about 100 KB. */
const CACHE_BYTES = 3_000_000;

/** A thread starts when there is work for it, and gives its memory back once it has had none for a while. */
export function startWorkers(root: string, log: Logger): Workers & { close: () => Promise<void> } {
  // sharp's libraries read the process's environment, of which a thread has only a copy.
  process.env.FONTCONFIG_FILE = resolve(root, "assets/preview/fonts.conf");
  process.env.PANGOCAIRO_BACKEND = "fontconfig";
  const pool = new Tinypool({ minThreads: 0, maxThreads: 2, idleTimeout: 2 * MINUTE });

  // Named with each task: a file that the pool itself cannot load would leave its tasks waiting for ever.
  const filename = resolve(root, "dist/worker/worker.js");
  const house = startHouseSolver(root, (err) => log.error({ err }, "house rules were not solved"));
  let lastSlow: Promise<unknown> = Promise.resolve();
  async function run(name: keyof Tasks, ...input: unknown[]): Promise<object> {
    const [rules] = input;
    const tables = isRuleSetId(rules) && !isNamed(rules) ? await house.tables(rules) : undefined;
    const start = (): Promise<object> => pool.run({ name, input, tables }, { filename });
    if (!SLOW.includes(name)) return start();
    const answer = lastSlow.then(start);
    lastSlow = answer.catch(() => undefined);
    return answer;
  }

  const answers = new LRUCache<string, object, () => Promise<object>>({
    max: 500,
    maxSize: CACHE_BYTES,
    sizeCalculation: (answer) => serialize(answer).length,
    fetchMethod: (_key, _stale, { context: work }) => work(),
    // Whoever waits gets the answer, also if its place in the cache has gone meanwhile.
    ignoreFetchAbort: true,
  });
  function cached(name: keyof Tasks, ...input: unknown[]): Promise<object> {
    const key = createHash("sha256")
      .update(JSON.stringify([name, input]))
      .digest("base64");
    return answers.forceFetch(key, { context: () => run(name, ...input) });
  }

  // Messages between threads have no types. worker.ts holds the other end to the same `Tasks`.
  return {
    run: run as RunTask,
    cached: cached as RunTask,
    isCoachReady: (rules) => isNamed(rules) || house.isReady(rules),
    solutionOf: async (rules) => ({ table: await house.table(rules), model: new Model(ruleSetOf(rules)) }),
    close: () => pool.destroy().finally(house.close),
  };
}
