import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { removeFolder } from "@/harness/server-process";
import { botGame } from "@/harness/simulate";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { sum } from "@/lib/core/rules/dice";
import { NAMED_RULES } from "@/lib/core/rules/rule-sets";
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
    for (const source of ["app", "assets", "db", "lib", "messages", "public", "server", "tsconfig.json"])
      cpSync(source, join(copy, source), { recursive: true });
    cpSync("bench/floor/next.config.mjs", join(copy, "next.config.mjs"));
    return timed(() => nextBuild(copy));
  } finally {
    removeFolder(copy);
  }
}

export function solver(): void {
  const runs = [1, 2, 3].map(() => ({
    tables: timed(() => execFileSync(process.execPath, ["dist/solve.js", folder()])),
    build: coldBuildTime(),
  }));
  const seconds = (step: keyof (typeof runs)[number]): number =>
    quantile(
      runs.map((run) => run[step] / 1000),
      0.5,
    );
  console.log(
    `The tables take ${seconds("tables").toFixed(1)} s, and a cold next build ${seconds("build").toFixed(1)} s.`,
  );
  report(
    "All tables of the named rule sets, against the build",
    seconds("tables") / seconds("build"),
    1,
    "×",
  );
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
