// What a worker thread runs, as dist/worker/worker.js. workers.ts starts it.
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { type CoachTasks, withoutState } from "@/lib/base/workers";
import { withState } from "@/lib/core/game/game";
import { judge } from "@/lib/core/practice/judge";
import { clearMistakes } from "@/lib/core/practice/mistakes";
import type { NamedRulesId, RuleSetId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { seatAt } from "@/lib/core/rules/state";
import { adviseAgainst } from "@/lib/core/strategy/advice";
import { playBots } from "@/lib/core/strategy/bots";
import type { Coach } from "@/lib/core/strategy/coach";
import { Model } from "@/lib/core/strategy/model";
import { reviewCard } from "@/lib/core/strategy/review";
import { winChances } from "@/lib/core/strategy/win/chances";
import { timelineOf } from "@/lib/core/strategy/win/timeline";
import type { Scene } from "@/lib/preview/scene";
import { loadCoaches } from "./coaches";
import type { CoachTables } from "./house-solver";
import { collectGarbage } from "./v8-flags";

const root = join(import.meta.dirname, "../..");
const coaches = loadCoaches(root);

const TASKS: CoachTasks<Coach> = {
  advice: adviseAgainst,
  winChances,
  playBots: (coach, game) => withoutState(playBots(coach, withState(game))),
  reviews: (coach, cards) => cards.map((turns) => reviewCard(coach, { turns })),
  mistakes: (coach, plain, seat) => {
    const game = withState(plain);
    return clearMistakes(coach, game, seat, reviewCard(coach, seatAt(game.state, seat)));
  },
  judge,
  story: (coach, game) => timelineOf(coach, withState(game)),
};

/** A coach remembers what it has worked out, so the last few are kept. */
const houseCoaches = new LRUCache<RuleSetId, Coach, CoachTables>({
  max: 2,
  disposeAfter: collectGarbage,
  memoMethod: (rules, _, { context }) => ({ ...context, model: new Model(ruleSetOf(rules)) }),
});

type Task =
  | { readonly name: "picture"; readonly input: [Scene] }
  | {
      readonly name: keyof typeof TASKS;
      readonly input: [NamedRulesId, ...never[]];
      readonly tables?: undefined;
    }
  | {
      readonly name: keyof typeof TASKS;
      readonly input: [RuleSetId, ...never[]];
      readonly tables: CoachTables;
    };

export default async function runTask(task: Task): Promise<unknown> {
  // sharp is loaded only by a thread that draws.
  if (task.name === "picture")
    return (await import("@/lib/preview/picture")).drawPicture(task.input[0], join(root, "assets/preview"));
  const coach = task.tables
    ? houseCoaches.memo(task.input[0], { context: task.tables })
    : coaches(task.input[0]);
  const [, ...question] = task.input;
  const run: (coach: Coach, ...question: never[]) => unknown = TASKS[task.name];
  return run(coach, ...question);
}
