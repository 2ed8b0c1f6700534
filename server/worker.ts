// What a worker thread runs, as dist/worker/worker.js. workers.ts starts it.
import { join } from "node:path";
import { type Tasks, withoutState } from "@/lib/base/workers";
import { withState } from "@/lib/core/game/game";
import { advise } from "@/lib/core/strategy/advice";
import { playBots } from "@/lib/core/strategy/bots";
import { reviewCard } from "@/lib/core/strategy/review";
import { winChances } from "@/lib/core/strategy/win/chances";
import { timelineOf } from "@/lib/core/strategy/win/timeline";
import { loadCoaches } from "./coaches";

const root = join(import.meta.dirname, "../..");
const coaches = loadCoaches(root);

const TASKS: Tasks = {
  advice: (rules, ...question) => advise(coaches(rules), ...question),
  winChances: (rules, standings, next) => winChances(coaches(rules), standings, next),
  playBots: (game) => withoutState(playBots(withState(game), coaches)),
  reviews: (rules, cards) => cards.map((turns) => reviewCard(coaches(rules), { turns })),
  story: (game) => timelineOf(coaches(game.rules), withState(game)),
  // sharp is loaded only by a thread that draws.
  picture: async (scene) =>
    (await import("@/lib/preview/picture")).drawPicture(scene, join(root, "assets/preview")),
};

export default function runTask({ name, input }: { name: keyof Tasks; input: never[] }): unknown {
  const task: (...input: never[]) => unknown = TASKS[name];
  return task(...input);
}
