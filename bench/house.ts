import { setTimeout as sleep } from "node:timers/promises";
import { ALL_SWITCHES } from "@/lib/core/rules/house";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { DEFAULT_SWITCHES, ruleSetOf, rulesIdOf } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { solveTable } from "@/lib/core/strategy/solver";
import { megabytes, quantile, report, timed } from "./measure";
import { installationOn, startServer } from "./stage";

/** Among the dearest: the upper bonus and jokers, as Classic has them. */
const NEW_RULES = (["free", "none", "any"] as const).map((joker) =>
  rulesIdOf({ ...DEFAULT_SWITCHES, upperBonus: 35, extraBonus: 100, joker }),
);

async function timeOf(url: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return performance.now() - start;
}

/** The times of a page that is asked for ten times a second, until `work` is done. */
async function meanwhile(url: string, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const done = work.then(() => true);
  while (!(await Promise.race([done, sleep(100, false)]))) times.push(await timeOf(url));
  return times;
}

export async function house(): Promise<void> {
  const server = await startServer(await installationOn("SQLite"));
  const advice = (rules: RuleSetId): string =>
    `${server.url}/api/advice?rules=${rules}&dice=12346&rollsLeft=2`;
  await timeOf(advice("classic"));
  const ratios: { first: number; win: number }[] = [];
  for (const rules of NEW_RULES) {
    const classic = timed(() => solveTable(new Model(ruleSetOf("classic"))));
    const first = await timeOf(advice(rules));
    ratios.push({
      first: first / classic,
      win: (first + (await timeOf(`${advice(rules)}&opponent=`))) / classic,
    });
    console.log(
      `Solving classic took ${(classic / 1000).toFixed(1)} s, and a first answer ${(first / 1000).toFixed(1)} s.`,
    );
  }
  const median = (which: "first" | "win"): number =>
    quantile(
      ratios.map((ratio) => ratio[which]),
      0.5,
    );
  report("A first answer for new house rules, against solving classic", median("first"), 1.5, "×");
  console.log(`With the chance of winning too: ${median("win").toFixed(2)}×`);

  const page = `${server.url}/rules`;
  const quiet = await meanwhile(page, sleep(10_000));
  const askAll = async (): Promise<void> => {
    for (const switches of ALL_SWITCHES) await timeOf(`${advice(rulesIdOf(switches))}&opponent=`);
  };
  const busy = await meanwhile(page, askAll());
  report(
    "Another page while all 48 are asked for, against a quiet server",
    quantile(busy, 0.95) / quantile(quiet, 0.95),
    3,
    "× at the 95th percentile",
  );
  console.log(`Its longest wait was ${Math.max(...busy).toFixed(0)} ms.`);
  report("The most memory", megabytes(server, "peak"), 500, " MB");
}
