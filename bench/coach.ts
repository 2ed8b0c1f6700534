import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { removeFolder } from "@/harness/server-process";
import { botGame } from "@/harness/simulate";
import { buildRelease } from "@/harness/upgrade/releases";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { sum } from "@/lib/core/rules/dice";
import { NAMED_RULES } from "@/lib/core/rules/rule-sets";
import { seatAt, totalOf } from "@/lib/core/rules/state";
import { expectedRest } from "@/lib/core/strategy/coach";
import { loadCoaches } from "@/server/coaches";
import { quantile, report, timed } from "./measure";
import { folder } from "./stage";

const GAMES = 10_000;

/** The last release that solved only three rule sets. */
const RELEASE = "8ae0422";

function coldBuildSeconds(project: string): number {
  for (const built of ["dist", ".next"]) removeFolder(join(project, built));
  return timed(() => execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: project })) / 1000;
}

export function solver(): void {
  const [before, now] = [folder(), folder()];
  buildRelease(RELEASE, before);
  buildRelease("HEAD", now);
  const ratios = [1, 2, 3].map(() => {
    const [released, latest] = [coldBuildSeconds(before), coldBuildSeconds(now)];
    console.log(`A cold build takes ${latest.toFixed(1)} s, and ${released.toFixed(1)} s in ${RELEASE}.`);
    return latest / released;
  });
  report(`The last commit's cold build, against ${RELEASE}`, quantile(ratios, 0.5), 1.1, "×");
  const coaches = NAMED_RULES.map(loadCoaches("."));
  report("The tables of means", sum(coaches.map(({ table }) => table.byteLength)) / 1e6, 20, " MB");
  report(
    "All tables",
    sum(coaches.map(({ table, centralMoments }) => table.byteLength + centralMoments.byteLength)) / 1e6,
    40,
    " MB",
  );
}

export function bots(): void {
  const coaches = loadCoaches(".");
  for (const rules of NAMED_RULES) {
    // Alone, the Champion plays as the perfect bot does.
    for (const level of BOT_LEVELS.filter((level) => level !== "champion")) {
      const totals = Array.from({ length: GAMES }, (_, seed) => {
        const { state } = botGame(coaches, rules, level, seed);
        return totalOf(state.rules, seatAt(state, 0));
      });
      const mean = sum(totals) / GAMES;
      const error = Math.sqrt(sum(totals.map((total) => (total - mean) ** 2)) / (GAMES - 1) / GAMES);
      console.log(`${rules}, ${level}: mean ${mean.toFixed(2)}, standard error ${error.toFixed(2)}`);
      if (level === "perfect")
        report(
          "Its distance from the solver's figure",
          Math.abs(mean - expectedRest(coaches(rules), {})) / error,
          3,
          " standard errors",
        );
    }
  }
}
