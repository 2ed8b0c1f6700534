import fc from "fast-check";
import { expect, test } from "vitest";
import { botGame } from "@/harness/simulate";
import { anyDice } from "@/harness/unit/arbitraries";
import { accepted, coaches } from "@/harness/unit/world";
import { BOT_LEVELS } from "../game/keeper";
import { apply } from "../rules/apply";
import { choicesFor } from "../rules/card";
import { readDice, sum } from "../rules/dice";
import type { Intent } from "../rules/moves";
import { NAMED_RULES, ruleSetOf } from "../rules/rule-sets";
import { initialState, totalOf } from "../rules/state";
import { isMistake, reviewCard } from "./review";

const anyTurn = fc.record({
  rolls: fc.array(fc.record({ drawn: anyDice, held: fc.subarray([0, 1, 2, 3, 4], { maxLength: 4 }) }), {
    maxLength: 3,
  }),
  pick: fc.option(fc.nat(), { freq: 10 }),
});

test.each(NAMED_RULES)("in %s, average + luck − choices is the final score of any full card", (id) => {
  const rules = ruleSetOf(id);
  const rounds = rules.categories.length;
  fc.assert(
    fc.property(fc.array(anyTurn, { minLength: rounds, maxLength: rounds }), (turns) => {
      let state = initialState(rules, "in-turn", 1, 0);
      const make = (intent: Intent) => (state = accepted(apply(state, intent)).state);
      for (const { rolls, pick } of turns) {
        rolls.forEach(({ drawn, held }, index) =>
          make({ type: "roll", seat: 0, drawn, held: index > 0 ? held : [] }),
        );
        const dice = state.seats[0].rolls.at(-1)?.dice;
        const options = dice && choicesFor(rules, state.seats[0].card, dice).options;
        make(
          options && pick !== null
            ? { type: "score", seat: 0, category: options[pick % options.length].category }
            : { type: "miss", seat: 0 },
        );
      }

      const review = reviewCard(coaches(id), state.seats[0]);
      const total = totalOf(rules, state.seats[0]);
      expect(review.average + review.luck - review.cost).toBeCloseTo(total, 9);
      expect(review.turns.at(-1)!.expected).toBe(total);
      expect(Math.min(...review.turns.map(({ cost }) => cost))).toBeGreaterThan(-1e-6);
    }),
  );
});

test("a choice is priced against the better move", () => {
  let state = initialState(ruleSetOf("mini-dice"), "in-turn", 1, 0);
  for (const intent of [
    { type: "roll", seat: 0, held: [], drawn: readDice("23456") },
    { type: "score", seat: 0, category: "chance" },
  ] as const)
    state = accepted(apply(state, intent)).state;
  expect(reviewCard(coaches("mini-dice"), state.seats[0]).decisions).toMatchObject([
    { chosen: { category: "chance" }, best: { category: "large-straight" }, rollsLeft: 2 },
  ]);
});

test.each(NAMED_RULES)(
  "in %s each level of bot gives up less than the one below, and the perfect one nothing",
  (id) => {
    const [beginner, steady, perfect] = BOT_LEVELS.map((level) =>
      Array.from({ length: 20 }, (_, seed) =>
        reviewCard(coaches(id), botGame(coaches, id, level, seed).state.seats[0]),
      ),
    );
    expect(perfect.flatMap(({ decisions }) => decisions.filter(isMistake))).toEqual([]);
    expect(sum(steady.map(({ cost }) => cost))).toBeGreaterThan(20);
    expect(sum(beginner.map(({ cost }) => cost))).toBeGreaterThan(1.5 * sum(steady.map(({ cost }) => cost)));
  },
);
