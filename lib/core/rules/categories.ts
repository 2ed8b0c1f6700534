import { countOf, type Face, isFiveAlike, readDice, sum } from "./dice";
import type { Category, CategoryId } from "./rule-set";

function upper(id: CategoryId, name: string, face: Face, example: string): Category {
  return {
    id,
    name,
    face,
    description: `The sum of the ${face}s.`,
    example: readDice(example),
    points: (dice) => face * countOf(dice, face),
  };
}

export function lower(
  id: CategoryId,
  name: string,
  example: string,
  description: string,
  points: Category["points"],
): Category {
  return { id, name, description, example: readDice(example), points };
}

export const UPPER: readonly Category[] = [
  upper("ones", "Ones", 1, "11135"),
  upper("twos", "Twos", 2, "22246"),
  upper("threes", "Threes", 3, "33315"),
  upper("fours", "Fours", 4, "44126"),
  upper("fives", "Fives", 5, "55523"),
  upper("sixes", "Sixes", 6, "66662"),
];

export const CHANCE: Category = lower(
  "chance",
  "Chance",
  "24566",
  "Anything. The sum of all five dice.",
  sum,
);

export function fiveAlike(id: CategoryId, name: string): Category {
  return lower(id, name, "44444", "Five alike. 50 points.", (dice) => (isFiveAlike(dice) ? 50 : 0));
}
