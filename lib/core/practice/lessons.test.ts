import { expect, test } from "vitest";
import { judged } from "@/harness/unit/answers";
import { LESSONS } from "./lessons";

const MOVES = [
  { tip: "tipUpper", tempting: "three-of-a-kind", best: { category: "fours" } },
  { tip: "tipBig", tempting: "full-house", best: { keep: [6, 6, 6] } },
  { tip: "tipOdds", tempting: "chance", best: { category: "ones" } },
  { tip: "tipStraights", tempting: "55", best: { keep: [2, 3, 4, 5] } },
];

const answered = (tip: string, move: string) =>
  judged(LESSONS.find((lesson) => lesson.tip === tip)!.exercise, move);

test.each(MOVES)("the solver makes the move that $tip teaches", ({ tip, tempting, best }) => {
  expect(answered(tip, tempting).best).toEqual(best);
});

test.each(MOVES)("the tempting move of $tip gives up over two points", ({ tip, tempting }) => {
  expect(answered(tip, tempting).cost).toBeGreaterThan(2);
});

test("the lesson on big combinations is explained by one", () => {
  expect(answered("tipBig", "full-house").whyBest).toMatchObject({
    kind: "combination",
    category: "four-of-a-kind",
  });
});
