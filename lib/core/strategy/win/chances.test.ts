import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { botGame } from "@/harness/simulate";
import { coaches } from "@/harness/unit/world";
import { type Dice, readDice, sum } from "../../rules/dice";
import type { Card, CategoryId, RuleSetId } from "../../rules/rule-set";
import { NAMED_RULES, ruleSetOf } from "../../rules/rule-sets";
import { bestOf, type Choice, planTurn } from "../coach";
import { planToWin, type Scoresheet, winChances } from "./chances";
import { centralMomentsAt } from "./central-moments";

interface Duel {
  readonly rules: RuleSetId;
  readonly filled: Card;
  readonly opponent: Card;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly best: Choice;
  readonly chance: number;
}

/** A card of zeros, but for these points and these open boxes. */
function zeros(rules: RuleSetId, points: Card, ...open: CategoryId[]): Scoresheet {
  const filled = ruleSetOf(rules).categories.filter(({ id }) => !open.includes(id));
  return { card: Object.fromEntries(filled.map(({ id }) => [id, points[id] ?? 0])) };
}

/** A seeded game's card after some rounds. */
function played(rules: RuleSetId, seed: number, rounds: number): Scoresheet {
  const turns = botGame(coaches, rules, "perfect", seed).state.seats[0].turns.slice(0, rounds);
  return { card: Object.fromEntries(turns.map(({ score }) => [score.category, score.points])) };
}

const mini = coaches("mini-dice");
/** Five alike within three rolls, when playing for nothing else. */
const FIVE_ALIKE = 2_783_176 / 6 ** 10;

test("48 endgames solved by an independent program come out the same", () => {
  const duels = readFileSync("test/fixtures/duels.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Duel);
  expect(duels).toHaveLength(48);
  for (const { rules, filled, opponent, dice, rollsLeft, best, chance } of duels) {
    const advice = planToWin(coaches(rules), { card: filled }, [{ card: opponent }]).advise(dice, rollsLeft);
    expect(advice).toMatchObject({ best, exact: true });
    expect(Math.abs(advice.chance - chance)).toBeLessThan(0.0005);
  }
});

test("whoever needs five alike wins as often as they come, and half as often if they only tie", () => {
  const chaser = zeros("mini-dice", {}, "yahtzee");
  const against = (points: Card) => winChances(mini, [zeros("mini-dice", points), chaser], 0);
  expect(against({ chance: 20 })).toMatchObject({ exact: true });
  expect(against({ chance: 20 }).chances[1]).toBeCloseTo(FIVE_ALIKE, 10);
  expect(against({ yahtzee: 50 }).chances[1]).toBeCloseTo(FIVE_ALIKE / 2, 10);
});

test("any legal move has its price, and a tie of three is worth a third", () => {
  const rival = zeros("mini-dice", { yahtzee: 50 });
  const plan = planToWin(mini, zeros("mini-dice", {}, "yahtzee"), [rival, rival]);
  const dice = readDice("66621");
  expect(plan.exact).toBe(true);
  expect(plan.chanceAfter(dice, 1, { keep: [6, 6, 6] })).toBeCloseTo(1 / 36 / 3, 10);
  expect(plan.chanceAfter(dice, 1, { keep: [6, 1] })).toBe(0);
  expect(plan.chanceAfter(dice, 1, { category: "yahtzee" })).toBe(0);
  expect(() => plan.chanceAfter(dice, 1, { category: "ones" })).toThrow("legal");
});

test("joker bonuses count, both those earned and those to come", () => {
  const leader = { ...zeros("classic", { yahtzee: 50, chance: 20 }), jokerBonus: 100 };
  const chaser = zeros("classic", { yahtzee: 50 }, "large-straight");
  expect(winChances(coaches("classic"), [chaser, leader], 0).chances[0]).toBeCloseTo(FIVE_ALIKE, 10);
});

test("a seat that is out has no chance, and leaves a duel exact", () => {
  const [low, high] = [zeros("mini-dice", {}), zeros("mini-dice", { yahtzee: 50 })];
  expect(winChances(mini, [low, { ...high, isOut: true }, low], 1)).toEqual({
    chances: [0.5, 0, 0.5],
    exact: true,
  });
});

test("a decided game, or one without rivals, is played for the best average", () => {
  const own = zeros("mini-dice", { yahtzee: 50 }, "sixes", "large-straight");
  const dice = readDice("23456");
  expect(planToWin(mini, own, [zeros("mini-dice", {})]).advise(dice, 2)).toEqual({
    best: { category: "large-straight" },
    chance: 1,
    exact: true,
  });
  expect(planToWin(mini, { card: {} }, []).advise(readDice("66612"), 2).best).toEqual(
    bestOf(planTurn(mini, {}).options(readDice("66612"), 2)).choice,
  );
});

test.each([
  ["mini-dice", 31.94, 0.02],
  ["classic", 59.61, 0.3],
] as const)("an empty card of %s scatters by the published %s", (rules, deviation, within) => {
  expect(
    Math.abs(Math.sqrt(centralMomentsAt(coaches(rules).centralMoments, 0).variance) - deviation),
  ).toBeLessThan(within);
});

test.each(NAMED_RULES)(
  "in %s, chances add up to 1 at any table, and more points help unless all is decided",
  (rules) => {
    const coach = coaches(rules);
    let undecided = 0;
    for (let seed = 0; seed < 28; seed++) {
      const [own, ...rivals] = Array.from({ length: 2 + (seed % 7) }, (_, seat) =>
        played(
          rules,
          seed + seat,
          seat === 0 ? seed % Math.min(13, coach.model.categoryCount) : (seed * (seat + 2)) % 16,
        ),
      );
      const { chances } = winChances(coach, [own, ...rivals], 0);
      expect(sum(chances)).toBeCloseTo(1, 9);
      const chanceWith = (jokerBonus: number) =>
        planToWin(coach, { ...own, jokerBonus }, rivals).advise(readDice("12346"), 2).chance;
      const [fewer, more] = [chanceWith(0), chanceWith(100)];
      expect(more).toBeGreaterThanOrEqual(fewer);
      if (fewer < 0.01 || fewer > 0.99) continue;
      undecided++;
      expect(more).toBeGreaterThan(fewer);
    }
    expect(undecided).toBeGreaterThan(14);
  },
);

test("eight empty cards have an eighth each, as an estimate", () => {
  const { chances, exact } = winChances(coaches("yatzy"), Array<Scoresheet>(8).fill({ card: {} }), 3);
  expect(exact).toBe(false);
  for (const chance of chances) expect(chance).toBeCloseTo(1 / 8, 9);
});
