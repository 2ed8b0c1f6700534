import { describe, expect, test } from "vitest";
import { coaches } from "@/harness/unit/world";
import { english } from "@/lib/words/words";
import { readPosition } from "./read-position";

describe("a typed position", () => {
  test.each([
    "12346",
    "1 2 3 4 6",
    "1,2,3,4,6",
    " 1, 2, 3, 4, 6 ",
    "１２３４６",
    "１，２、３\u3000４ ６",
    "1-2-3-4-6",
    "1·2·3·4·6",
    "1|2|3|4|6",
    "1:2_3•4・6",
    "«1» {2} '3' 4! 6?",
    "1*2*3*4*6",
    "1ー2ー3ー4ー6",
    "1️⃣2️⃣3️⃣4️⃣6️⃣",
    "١٢٣٤٦",
    "۱، ۲، ۳، ۴، ۶",
    "१२३४६",
    "⚀⚁⚂⚃⚅",
  ])("takes the dice as %j", (dice) => {
    expect(
      readPosition(english, { rules: " Classic", dice, rollsLeft: "２", filled: "Full House: 25, ones:３," }),
    ).toMatchObject({
      rules: { id: "classic" },
      position: { dice: [1, 2, 3, 4, 6], rollsLeft: 2, card: { "full-house": 25, ones: 3 } },
    });
  });

  test.each([
    [{ rules: "poker" }, "rules", "Choose one of mini-dice, classic, yatzy, kniffel, yacht, house."],
    [{ dice: "1234" }, "dice", "Give five dice, such as 12346. There are 4."],
    [{ dice: "12347" }, "dice", "A die shows 1 to 6, not “7”."],
    [{ dice: "2×6 2×3 1" }, "dice", "A die shows 1 to 6, not “×”."],
    [{ filled: "joker-bonus:100" }, "filled", "Mini Dice has no category “joker-bonus”."],
    [
      { rules: "classic", opponent: "yahtzee:0,ones:5,joker-bonus:100" },
      "opponent",
      "A joker bonus needs points in Yahtzee first.",
    ],
    [
      { rules: "classic", filled: "Joker bonus:200,yahtzee:50,ones:5" },
      "filled",
      "Joker bonus cannot hold “200”. It can hold 0 or 100.",
    ],
    [{ rollsLeft: "3" }, "rollsLeft", "Give the rolls left as 0, 1 or 2."],
    [{ filled: "twos:3" }, "filled", "Twos cannot hold “3”. It can hold 0, 2, 4, 6, 8 or 10."],
    [{ filled: "chance:31" }, "filled", "Chance cannot hold “31”. It can hold 5 to 30."],
    [{ filled: "yahtzee" }, "filled", "Yahtzee needs its points. It can hold 0 or 50."],
    [{ filled: "ones:1,ones:2" }, "filled", "Ones is given twice."],
    [{ filled: "one-pair:4" }, "filled", "Mini Dice has no category “one-pair”."],
    [
      {
        filled: coaches("mini-dice")
          .model.rules.categories.map(({ id, points, example }) => `${id}:${points(example)}`)
          .join(),
      },
      "filled",
      "The card is full, so there is no move left. Leave a box open.",
    ],
  ])("says what is wrong with %j", (typed, field, cause) => {
    expect(readPosition(english, { dice: "12346", rollsLeft: "2", ...typed })).toMatchObject({
      problems: [{ field, cause }],
    });
  });
});

test("a struck box holds 0", () => {
  expect(
    readPosition(english, {
      dice: "12346",
      rollsLeft: "0",
      filled: "ones:-,twos:X",
      boxes: { yahtzee: "—" },
    }),
  ).toMatchObject({ position: { card: { ones: 0, twos: 0, yahtzee: 0 } } });
});
