import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyDice } from "@/harness/unit/arbitraries";
import { accepted } from "@/harness/unit/world";
import { isRefusal } from "@/lib/base/refusals";
import { apply, replay } from "./apply";
import { choicesFor } from "./card";
import { readDice } from "./dice";
import type { Intent, Move } from "./moves";
import { NAMED_RULES, ruleSetOf } from "./rule-sets";
import { type GameState, initialState, isOver, isToMove, PACES, ranksOf } from "./state";

const roll = (dice: string, held: number[] = [], seat = 0): Intent => ({
  type: "roll",
  seat,
  held,
  drawn: readDice(dice),
});
const score = (category: string, seat = 0): Intent => ({ type: "score", seat, category });
const resign = (seat: number): Intent => ({ type: "out", seat, reason: "resigned" });
const table = (seats: number) => initialState(ruleSetOf("mini-dice"), "in-turn", seats, 0);
const after = (state: GameState, ...intents: Intent[]) =>
  intents.reduce((now, intent) => accepted(apply(now, intent)).state, state);

test("held dice keep their faces, and one held before may be rolled again", () => {
  const state = after(table(1), roll("12346"), roll("55555", [0, 1]), roll("66666", [1, 4]));
  expect(state.seats[0].rolls.map(({ dice }) => dice.join(""))).toEqual(["12346", "12555", "62665"]);
});

test("a zero closes its box", () => {
  const state = after(table(1), roll("12346"), score("yahtzee"), roll("66666"));
  expect(state.seats[0].card).toEqual({ yahtzee: 0 });
  expect(apply(state, score("yahtzee"))).toEqual({ refused: "category-filled" });
});

test.each<[string, Intent[], Intent]>([
  ["no-rolls-left", [roll("12346"), roll("12346"), roll("12346")], roll("12346")],
  ["roll-first", [], score("chance")],
  ["all-held", [roll("12346")], roll("12346", [0, 1, 2, 3, 4])],
  ["bad-hold", [], roll("12346", [0])],
  ["bad-hold", [roll("12346")], roll("12346", [5])],
  ["unknown-category", [roll("12346")], score("")],
  ["unknown-category", [roll("12346")], score("constructor")],
  ["not-your-turn", [], roll("12346", [], 1)],
  ["not-seated", [], roll("12346", [], 2)],
  ["game-over", [resign(1)], roll("12346")],
])("refuses with %s", (refused, before, intent) => {
  expect(apply(after(table(2), ...before), intent)).toEqual({ refused });
});

describe("a missed turn", () => {
  test("takes the best-paying open category for the dice on the table", () => {
    expect(accepted(apply(after(table(2), roll("12346")), { type: "miss", seat: 0 })).move).toEqual({
      type: "score",
      seat: 0,
      category: "small-straight",
      points: 30,
      missed: true,
    });
  });

  test("takes 0 in the first open category without a roll", () => {
    expect(after(table(1), roll("11234"), score("ones"), { type: "miss", seat: 0 }).seats[0].card).toEqual({
      ones: 2,
      twos: 0,
    });
  });
});

test("play passes over someone who is out, who ranks last whatever their total", () => {
  const state = after(
    table(3),
    roll("12346"),
    score("ones"),
    roll("66666", [], 1),
    score("yahtzee", 1),
    roll("12346", [], 2),
    score("twos", 2),
    resign(1),
    roll("12346"),
    score("threes"),
  );
  expect(state.current).toBe(2);
  expect(ranksOf(state)).toEqual([1, 3, 2]);
});

test("any sequence of moves keeps the invariants, and its log replays to the same state", () => {
  const categories = NAMED_RULES.map(ruleSetOf).flatMap((rules) => rules.categories.map(({ id }) => id));
  const seat = fc.nat(3);
  const intent: fc.Arbitrary<Intent> = fc.oneof(
    {
      weight: 100,
      arbitrary: fc.record({
        type: fc.constant("roll"),
        seat,
        held: fc.oneof(fc.constant([]), fc.array(fc.nat(5), { maxLength: 6 })),
        drawn: anyDice,
      }),
    },
    {
      weight: 100,
      arbitrary: fc.record({ type: fc.constant("score"), seat, category: fc.constantFrom(...categories) }),
    },
    { weight: 6, arbitrary: fc.record({ type: fc.constant("miss"), seat }) },
    { weight: 1, arbitrary: seat.map(resign) },
  );
  let finished = 0;

  fc.assert(
    fc.property(
      fc.constantFrom(...NAMED_RULES.map(ruleSetOf)),
      fc.constantFrom(...PACES),
      fc.integer({ min: 1, max: 4 }),
      fc.array(intent, { minLength: 100, maxLength: 800, size: "max" }),
      (rules, pace, seats, intents) => {
        const start = initialState(rules, pace, seats, seats - 1);
        let state = start;
        const log: Move[] = [];
        for (const next of intents) {
          const applied = apply(state, next);
          if (isRefusal(applied)) continue;
          const [was, is, { move }] = [state.seats[next.seat], applied.state.seats[next.seat], applied];

          expect(next.type === "out" || isToMove(state, next.seat)).toBe(true);
          expect(applied.state.seats.filter((other, number) => other !== state.seats[number])).toEqual([is]);
          expect(is.card).toMatchObject(was.card);
          expect(Object.keys(is.card)).toHaveLength(is.turns.length);
          expect(is.rolls.length).toBeLessThanOrEqual(3);
          if (move.type === "roll")
            for (const position of move.held)
              expect(move.dice[position]).toBe(was.rolls.at(-1)!.dice[position]);
          if (move.type === "score" && was.rolls.length > 0) {
            expect(choicesFor(rules, was.card, was.rolls.at(-1)!.dice).options).toContainEqual({
              category: move.category,
              points: move.points,
            });
          }
          state = applied.state;
          log.push(move);

          const toMove = state.seats.filter((_, number) => isToMove(state, number)).length;
          expect(toMove === 0).toBe(isOver(state));
          if (pace === "in-turn") {
            const rounds = state.seats.filter(({ out }) => !out).map(({ turns }) => turns.length);
            expect(toMove).toBeLessThanOrEqual(1);
            expect(Math.max(...rounds) - Math.min(...rounds)).toBeLessThanOrEqual(1);
          }
        }
        if (isOver(state)) finished++;
        expect(replay(start, log)).toEqual(state);
      },
    ),
  );
  expect(finished).toBeGreaterThan(5);
});

describe("a stored log must hold what the rules give", () => {
  const first: Move = { type: "roll", seat: 0, held: [], dice: readDice("11346") };

  test("such a log replays", () => {
    const log: Move[] = [first, { type: "score", seat: 0, category: "ones", points: 2 }];
    expect(replay(table(1), log).seats[0].card).toEqual({ ones: 2 });
  });

  test.each<[string, Move]>([
    ["other points", { type: "score", seat: 0, category: "ones", points: 5 }],
    ["a held die that changed", { type: "roll", seat: 0, held: [0], dice: readDice("61346") }],
    ["a missed turn in a worse box", { type: "score", seat: 0, category: "ones", points: 2, missed: true }],
  ])("one with %s is broken", (_, move) => {
    expect(() => replay(table(1), [first, move])).toThrow("Move 2 of the log is not what the rules give");
  });
});
