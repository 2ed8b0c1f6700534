import { countOf, type Face, facesAlike, isFiveAlike, readDice, sum } from "./dice";
import type { Category, CategoryId, Scoring } from "./rule-set";

function upper(id: CategoryId, face: Face, example: string): Category {
  return {
    id,
    face,
    scoring: "upper",
    example: readDice(example),
    points: (dice) => face * countOf(dice, face),
  };
}

export function lower(
  id: CategoryId,
  scoring: Scoring,
  example: string,
  points: Category["points"],
): Category {
  return { id, scoring, example: readDice(example), points };
}

export const UPPER: readonly Category[] = [
  upper("ones", 1, "11135"),
  upper("twos", 2, "22246"),
  upper("threes", 3, "33315"),
  upper("fours", 4, "44126"),
  upper("fives", 5, "55523"),
  upper("sixes", 6, "66662"),
];

export const FOUR_OF_A_KIND: Category = lower("four-of-a-kind", "four-alike-all", "55553", (dice) =>
  facesAlike(dice, 4).length > 0 ? sum(dice) : 0,
);

export const CHANCE: Category = lower("chance", "anything", "24566", sum);

export function fiveAlike(id: CategoryId): Category {
  return lower(id, "five-alike", "44444", (dice) => (isFiveAlike(dice) ? 50 : 0));
}
