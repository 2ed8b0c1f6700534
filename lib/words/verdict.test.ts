import { expect, test } from "vitest";
import { deciderOf } from "@/lib/core/strategy/verdict";
import { wordVerdict } from "./verdict";
import { english } from "./words";

test.each([
  [
    [240, 20, 10],
    [210, -15, 5],
    "The dice decided it: Ann beat Bob by 30 points, gaining 35 points by luck and losing 5 points by worse play.",
  ],
  [
    [220, -5, 5],
    [210, 10, 30],
    "Choices decided it: Ann beat Bob by 10 points, gaining 25 points by better play and losing 15 points by luck.",
  ],
  [
    [200, -10, 20],
    [200, -25, 5],
    "Ann and Bob tied, as Bob’s better choices made up for Ann’s 15 points of better luck.",
  ],
])("the verdict on %j against %j", (first, second, sentence) => {
  const contenders = [first, second].map(([total, luck, cost], seat) => ({
    name: ["Ann", "Bob"][seat],
    bot: null,
    twin: 1,
    total,
    luck,
    cost,
    isOut: false,
    rank: total === first[0] ? 1 : 2,
  }));
  expect(wordVerdict(english, deciderOf(contenders))).toBe(sentence);
});
