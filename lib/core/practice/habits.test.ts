import { expect, test } from "vitest";
import { botGame } from "@/harness/simulate";
import { allBut, judged, situation } from "@/harness/unit/answers";
import { FAULTS, faultyGame } from "@/harness/unit/faulty-bots";
import { coaches } from "@/harness/unit/world";
import type { Game } from "../game/game";
import type { NamedRulesId } from "../rules/rule-set";
import { NAMED_RULES } from "../rules/rule-sets";
import { reviewCard } from "../strategy/review";
import { diagnose, habitCostsOf } from "./diagnosis";
import { habitOf, HABITS } from "./habits";
import { clearMistakes } from "./mistakes";

test.each([
  ["stopping-early", "66663", 2, {}, "four-of-a-kind", "mini-dice"],
  ["early-chance", "11246", 0, {}, "chance", "mini-dice"],
  ["passing-up-straights", "23455", 2, {}, "55", "mini-dice"],
  ["passing-up-straights", "23456", 0, {}, "sixes", "mini-dice"],
  ["chasing-combinations", "11662", 2, {}, "1166", "mini-dice"],
  ["giving-up-bonus", "55553", 0, {}, "four-of-a-kind", "classic"],
  ["wasting-boxes", "12246", 0, allBut("large-straight", "yahtzee"), "large-straight", "mini-dice"],
  [undefined, "66611", 2, {}, "11", "mini-dice"],
] as const)("%s is the habit behind %s with %i left", (habit, dice, left, card, move, rules) => {
  const at = situation(dice, left, card);
  expect(habitOf(coaches(rules), at, judged(at, move, rules))).toBe(habit);
});

test("keeping a box open by a zero in a straight is not taking that straight", () => {
  const at = situation("11226", 0, allBut("large-straight", "sixes"));
  expect(
    habitOf(coaches("mini-dice"), at, {
      played: { category: "sixes" },
      best: { category: "large-straight" },
      cost: 2,
    }),
  ).not.toBe("passing-up-straights");
});

function diagnosisOf(rules: NamedRulesId, count: number, gameOf: (seed: number) => Game) {
  const coach = coaches(rules);
  const games = Array.from({ length: count }, (_, seed) => gameOf(seed));
  return diagnose(
    games.map((game) =>
      habitCostsOf(game.state.rules, clearMistakes(coach, game, 0, reviewCard(coach, game.state.seats[0]))),
    ),
  );
}

test.each(HABITS)("a bot whose one fault is %s is diagnosed with it first", (habit) => {
  const rules = habit === "giving-up-bonus" ? "classic" : "mini-dice";
  const [first] = diagnosisOf(rules, 30, (seed) => faultyGame(coaches(rules), FAULTS[habit], seed));
  expect(first.habit).toBe(habit);
});

test.each(NAMED_RULES)("in %s the Perfect bot is diagnosed with no habit", (rules) => {
  expect(diagnosisOf(rules, 10, (seed) => botGame(coaches, rules, "perfect", seed))).toEqual([]);
});
