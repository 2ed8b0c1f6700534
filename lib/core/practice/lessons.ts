import { readDice } from "../rules/dice";
import type { Card } from "../rules/rule-set";
import type { Exercise } from "./exercise";

export interface Lesson {
  /** Its message under `rules`. */
  readonly tip: "tipUpper" | "tipBig" | "tipOdds" | "tipStraights";
  readonly exercise: Exercise;
}

function lesson(tip: Lesson["tip"], dice: string, rollsLeft: number, card: Card): Lesson {
  return { tip, exercise: { rules: "mini-dice", card, jokerBonus: 0, dice: readDice(dice), rollsLeft } };
}

/** One for each tip on the rules page, in its order. */
export const LESSONS: readonly Lesson[] = [
  lesson("tipUpper", "41424", 0, {}),
  lesson("tipBig", "65665", 2, { ones: 2, twos: 6 }),
  lesson("tipOdds", "61412", 0, { fours: 12, fives: 15, "full-house": 25 }),
  lesson("tipStraights", "52453", 2, { twos: 6 }),
];
