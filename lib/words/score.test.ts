import { expect, test } from "vitest";
import { lonePlayer } from "@/lib/core/game/players";
import { wordScore } from "./score";
import { english } from "./words";

test.each([
  [[119, 98], "You lead 119–98"],
  [[90, 102], "Bob leads 102–90"],
  [[40, 40], "Level at 40"],
  [[0, 0], undefined],
  [[50, 60, 50, 10], "2nd of 4"],
  [[31, undefined], "31 points"],
])("with the totals %j, mine first, a list says %j", (totals, said) => {
  const entrants = totals.map((total, seat) => ({
    ...lonePlayer({ name: ["Ann", "Bob", "Cy", "Di"][seat] }),
    total,
    isMe: seat === 0,
    isOut: false,
  }));
  expect(wordScore(english, { entrants, status: "playing" })).toBe(said);
});
