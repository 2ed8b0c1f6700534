import { expect, test } from "vitest";
import { seededNumbers } from "@/harness/seeded";
import { after, gameWith, miss, roll, seatFor } from "@/harness/unit/core-games";
import { recordOf } from "@/lib/game-views/record";
import { recordSchema } from "../fairness/record";
import { verifyRecord } from "../fairness/verify";
import { choicesFor, payoutsOf } from "../rules/card";
import { POSITIONS, readDice } from "../rules/dice";
import { ALL_SWITCHES } from "../rules/house";
import type { RuleSetId } from "../rules/rule-set";
import { ruleSetOf, rulesIdOf } from "../rules/rule-sets";
import { totalOf } from "../rules/state";
import { entriesFor } from "../rules/written";
import { withLateSeat } from "./door";
import { type Game, withState } from "./game";
import { lastEntryOf } from "./last-entry";
import { labelledSeats } from "./lobby";
import { type Action, play } from "./play";

const padOf = (rules: RuleSetId, ...names: string[]) =>
  gameWith({
    kind: "pad",
    rules,
    seats: labelledSeats(
      "ann",
      names.map((name) => ({ name })),
    ),
  });
const write = (category: string, points: number, seat = 0): Action => ({
  type: "write",
  seat,
  category,
  points,
});
const joker = (category: string, points: number): Action => ({ type: "joker", seat: 0, category, points });
const correct = (category: string, points: number, more = {}): Action => ({
  type: "correct",
  seat: 0,
  category,
  points,
  ...more,
});
const undo: Action = { type: "undo", seat: 0 };
const alone = (rules: RuleSetId, ...actions: Action[]) => after(padOf(rules, "Ann"), 0, ...actions);
const totals = ({ state }: Game) => state.seats.map((seat) => totalOf(state.rules, seat));
const problemIn = (game: Game) =>
  verifyRecord(recordSchema.parse(JSON.parse(JSON.stringify(recordOf(game, undefined, 0))))).problem;

test.each([...ALL_SWITCHES.map(rulesIdOf), "yatzy", "yacht"] as const)(
  "under %s, points and dice come to one total, also by corrections, and every record verifies",
  (id) => {
    const [rules, pick] = [ruleSetOf(id), seededNumbers(id)];
    let bonuses = 0;
    for (let round = 0; round < 8; round++) {
      let [byDice, byPoints, bySlips] = Array<Game>(3).fill(padOf(id, "Ann"));
      const corrections: Action[] = [];
      while (byDice.status === "playing") {
        const face = 1 + pick(6);
        const dice = readDice(pick(2) ? String(face).repeat(5) : POSITIONS.map(() => 1 + pick(6)).join(""));
        const { card } = byDice.state.seats[0];
        const { options, joker: earned } = choicesFor(rules, card, dice);
        const first = pick(2)
          ? options.find(({ category, points }) => category === rules.fiveAlike && points > 0)
          : undefined;
        const { category, points } = first ?? options[pick(options.length)];
        byDice = after(byDice, 0, { type: "enter", seat: 0, dice }, { type: "score", seat: 0, category });

        // The keeper taps what the sheet offers for these points and this bonus.
        const box = rules.categories.find((candidate) => candidate.id === category)!;
        const entry = entriesFor(rules, card, box).find(
          (one) => one.points === points && one.bonus === (earned?.bonus ?? 0),
        )!;
        byPoints = after(byPoints, 0, (entry.isSaid ? joker : write)(category, points));
        expect(totals(byPoints)).toEqual(totals(byDice));

        bySlips = after(bySlips, 0, write(category, payoutsOf(box)[pick(2)]));
        corrections.push(correct(category, points, entry.isSaid && { joker: true }));
        bonuses += entry.bonus;
      }
      bySlips = after(bySlips, 0, ...corrections);
      expect(totals(bySlips)).toEqual(totals(byDice));
      expect([byDice, byPoints, bySlips].map(problemIn)).toEqual([undefined, undefined, undefined]);
    }
    expect(bonuses > 0).toBe((rules.switches?.extraBonus ?? 0) > 0);
  },
);

test.each(ALL_SWITCHES.map(rulesIdOf))("a game with our dice under %s verifies", (rules) => {
  let game = gameWith({ rules, secret: "ab".repeat(32), seats: [seatFor("Ann")] });
  while (game.status === "playing") game = after(game, 0, roll(0), miss(0));
  expect(problemIn(game)).toBeUndefined();
});

test("25 in Fives after a Yahtzee is a joker, and the log says so", () => {
  const game = alone("classic", write("yahtzee", 50), write("fives", 25));
  expect([totals(game), game.log[1]]).toEqual([
    [175],
    { type: "joker", seat: 0, category: "fives", points: 25 },
  ]);
});

test("the same points in a released pad's log still earn no bonus", () => {
  const written = { type: "score", seat: 0, written: true } as const;
  const log = [
    { ...written, category: "yahtzee", points: 50 },
    { ...written, category: "fives", points: 25 },
  ] as const;
  expect(totals(withState({ ...padOf("classic", "Ann"), log }))).toEqual([75]);
});

test("a straight is a joker only if that is said, and only where the rules allow one", () => {
  const game = alone("classic", write("yahtzee", 50), write("ones", 3));
  expect([write, joker].map((entry) => totals(after(game, 0, entry("large-straight", 40))))).toEqual([
    [93],
    [193],
  ]);
  expect(play(game, joker("large-straight", 0))).toEqual({ refused: "impossible-points" });
  expect(play(alone("classic", write("ones", 3)), joker("large-straight", 40))).toEqual({
    refused: "impossible-points",
  });
});

test("joker bonuses follow a corrected Yahtzee, both ways", () => {
  const game = alone("classic", write("yahtzee", 50), write("fives", 25), joker("full-house", 25));
  const struck = after(game, 0, correct("yahtzee", 0));
  expect([game, struck, after(struck, 0, correct("yahtzee", 50))].map(totals)).toEqual([[300], [50], [300]]);
});

test("the upper bonus follows a correction, and an undo takes the correction back", () => {
  const game = alone(
    "kniffel",
    write("sixes", 24),
    write("fives", 20),
    write("fours", 16),
    write("threes", 0),
    correct("threes", 3),
  );
  expect([game, after(game, 0, undo)].map(totals)).toEqual([[98], [60]]);
});

test("a correction is refused for an open box, for points that the box cannot hold, and with our dice", () => {
  const game = alone("classic", write("fives", 15));
  expect([
    play(game, correct("ones", 3)),
    play(game, correct("fives", 23)),
    play(gameWith(), correct("fives", 5)),
  ]).toEqual(["category-open", "impossible-points", "wrong-dice"].map((refused) => ({ refused })));
});

test("the last entry is what was written, or what was taken back", () => {
  const game = alone("classic", write("fives", 15), write("ones", 2), correct("fives", 20));
  expect([game, after(game, 0, undo), after(game, 0, undo, undo)].map(lastEntryOf)).toMatchObject([
    { move: { type: "correct", points: 20 }, was: 15, isUndone: false },
    { move: { type: "correct", points: 20 }, was: 15, isUndone: true },
    { move: { category: "ones", points: 2 }, isUndone: true },
  ]);
});

test("someone who is added catches up after the turn under way, and stays through an undo", () => {
  const begun = after(
    padOf("mini-dice", "Ann", "Bob"),
    0,
    write("ones", 1),
    write("ones", 2, 1),
    write("twos", 2),
  );
  const joined = withLateSeat(begun, labelledSeats("ann", [{ name: "" }, { name: "Cy" }])[1]) as Game;
  const caughtUp = after(joined, 0, write("twos", 4, 1), write("ones", 3, 2), write("twos", 6, 2));
  expect([totals(caughtUp), caughtUp.state.current]).toEqual([[3, 6, 9], 0]);
  expect(totals(after(joined, 0, undo))).toEqual([1, 2, 0]);
});
