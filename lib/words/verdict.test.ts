import { expect, test } from "vitest";
import { deciderOf } from "@/lib/core/strategy/verdict";
import { wordVerdict } from "./verdict";
import { english } from "./words";

test.each([
  [
    [240, 20, 10],
    [210, -15, 5],
    "The dice decided it. Ann beat Bob by 30: luck was worth 35 points, and choices gave back 5.",
  ],
  [
    [220, -5, 5],
    [210, 10, 30],
    "Good choices decided it. Ann beat Bob by 10: better play was worth 25 points, and the dice took back 15.",
  ],
  [
    [200, -10, 20],
    [200, -25, 5],
    "Ann and Bob tied. Ann had 15 points more luck, and Bob made up for it with better choices.",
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
