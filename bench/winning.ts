import type { BotLevel } from "@/lib/core/game/keeper";
import { sum } from "@/lib/core/rules/dice";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { NAMED_RULES, ruleSetOf, rulesIdOf } from "@/lib/core/rules/rule-sets";
import type { Coach } from "@/lib/core/strategy/coach";
import { Model } from "@/lib/core/strategy/model";
import { solveTable } from "@/lib/core/strategy/solver";
import { solveCentralMoments } from "@/lib/core/strategy/win/central-moments";
import { winChances } from "@/lib/core/strategy/win/chances";
import { loadCoaches } from "@/server/coaches";
import { match } from "./matches";
import { report } from "./measure";

const PAIRS = 4000;
/** The normal quantile for a two-sided 99%. */
const Z_99 = 2.576;
/** Those that the estimate was fitted to. */
const FITTED = ["mini-dice", "classic", "yatzy"] as const;
/** Between them they have every value of every switch. */
const UNFITTED: readonly RuleSetId[] = [
  "kniffel",
  "yacht",
  rulesIdOf({ upperBonus: 35, extraBonus: 50, joker: "none", fiveAlikeHouse: 1 }),
  rulesIdOf({ upperBonus: 35, extraBonus: 0, joker: "forced", fiveAlikeHouse: 0 }),
  rulesIdOf({ upperBonus: 0, extraBonus: 0, joker: "any", fiveAlikeHouse: 1 }),
  rulesIdOf({ upperBonus: 0, extraBonus: 100, joker: "free", fiveAlikeHouse: 0 }),
];

/** Each seed is played twice with the bots changing seats, so that both get the same dice. */
export function champion(): void {
  const coaches = loadCoaches(".");
  for (const rules of NAMED_RULES) {
    const shares = Array.from({ length: PAIRS }, (_, pair) => {
      const [first = 0] = match(coaches(rules), ["champion", "perfect"], `pair ${pair}`);
      const [, second = 0] = match(coaches(rules), ["perfect", "champion"], `pair ${pair}`);
      return 50 * (first + second);
    });
    const mean = sum(shares) / PAIRS;
    const margin = Z_99 * Math.sqrt(sum(shares.map((share) => (share - mean) ** 2)) / (PAIRS - 1) / PAIRS);
    console.log(
      `${mean - margin > 50 ? "met   " : "MISSED"}  ${rules}: the Champion wins ${mean.toFixed(2)}% of ` +
        `${2 * PAIRS} games, 99% interval ${(mean - margin).toFixed(2)} to ${(mean + margin).toFixed(2)} (above 50)`,
    );
  }
}

interface Tenth {
  count: number;
  predicted: number;
  won: number;
}

function emptyTenths(): Tenth[] {
  return Array.from({ length: 10 }, () => ({ count: 0, predicted: 0, won: 0 }));
}

/** In points, how much more often a tenth won than was predicted. */
function gapsOf(tenths: readonly Tenth[]): number[] {
  return tenths.map(({ count, predicted, won }) => (100 * (won - predicted)) / count);
}

/** Champions play, and once in each round every seat's chance is noted, before a different seat's turn. */
function calibrate(coaches: readonly Coach[], games: number): void {
  for (const players of [2, 4]) {
    const levels = Array<BotLevel>(players).fill("champion");
    const all = emptyTenths();
    const print = (name: string, tenths: readonly Tenth[]): void => {
      const gaps = gapsOf(tenths).map((gap) => gap.toFixed(1));
      console.log(`${players} players, ${name}, won less predicted by tenth: ${gaps.join(" ")}`);
    };
    for (const coach of coaches) {
      const [rules, own] = [coach.model.rules.id, emptyTenths()];
      for (let game = 0; game < games; game++) {
        const predictions: (readonly number[])[] = [];
        const shares = match(coach, levels, `${rules} ${players} ${game}`, (standings, seat, turn) => {
          if (seat === (game + Math.floor(turn / players)) % players)
            predictions.push(winChances(coach, standings, seat).chances);
        });
        for (const [seat, chance] of predictions.flatMap((chances) => [...chances.entries()])) {
          for (const tenths of [own, all]) {
            const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
            if (!tenth) throw new Error(`${chance} is no chance`);
            tenth.count++;
            tenth.predicted += chance;
            tenth.won += shares[seat] ?? 0;
          }
        }
      }
      print(rules, own);
    }
    print("all rule sets", all);
    report(
      `The worst tenth over ${games * coaches.length} games of ${players}`,
      Math.max(...gapsOf(all).map(Math.abs)),
      2,
      " points",
    );
  }
}

export function calibration(): void {
  calibrate(FITTED.map(loadCoaches(".")), 7000);
}

export function houseCalibration(): void {
  const coaches = UNFITTED.map((rules) => {
    const model = new Model(ruleSetOf(rules));
    const table = solveTable(model);
    return { model, table, centralMoments: solveCentralMoments(model, table) };
  });
  calibrate(coaches, 3000);
}
