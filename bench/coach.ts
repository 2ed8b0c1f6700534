import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { removeFolder } from "@/harness/server-process";
import { botGame } from "@/harness/simulate";
import { BOT_LEVELS } from "@/lib/core/game/game";
import { sum } from "@/lib/core/rules/dice";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { seatAt, totalOf } from "@/lib/core/rules/state";
import { expectedRest } from "@/lib/core/strategy/coach";
import { loadCoaches } from "@/server/coaches";
import { quantile, report, timed } from "./measure";
import { folder, nextBuild } from "./stage";

const GAMES = 10_000;

/** From a copy, so that it is cold and leaves the real build alone. */
function coldBuildTime(): number {
  const copy = mkdtempSync("dist/cold-build-");
  try {
    for (const source of ["app", "db", "lib", "public", "server", "tsconfig.json"])
      cpSync(source, join(copy, source), { recursive: true });
    cpSync("bench/floor/next.config.mjs", join(copy, "next.config.mjs"));
    return timed(() => nextBuild(copy));
  } finally {
    removeFolder(copy);
  }
}

export function solver(): void {
  const runs = [1, 2, 3].map(() => ({
    solve: timed(() => execFileSync(process.execPath, ["dist/solve.js", folder()])),
    build: coldBuildTime(),
  }));
  const [solving, building] = [
    quantile(
      runs.map(({ solve }) => solve),
      0.5,
    ),
    quantile(
      runs.map(({ build }) => build),
      0.5,
    ),
  ];
  console.log(
    `Solving takes ${(solving / 1000).toFixed(1)} s, and a cold next build ${(building / 1000).toFixed(1)} s.`,
  );
  report("Solving all three rule sets, against the build", solving / building, 1, "×");
  report(
    "The tables",
    sum(RULE_SET_IDS.map((rules) => loadCoaches(".")(rules).table.byteLength)) / 1e6,
    20,
    " MB",
  );
}

export function bots(): void {
  const coaches = loadCoaches(".");
  for (const rules of RULE_SET_IDS) {
    for (const level of BOT_LEVELS) {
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
