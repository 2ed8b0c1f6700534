import { judge } from "@/lib/core/practice/judge";
import { type Face, readDice } from "@/lib/core/rules/dice";
import type { Card, NamedRulesId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { Situation } from "@/lib/core/strategy/advice";
import { positionsOf } from "@/lib/core/strategy/bots";
import { accepted, coaches } from "./world";

export const situation = (dice: string, rollsLeft: number, card: Card = {}): Situation => ({
  card,
  dice: readDice(dice),
  rollsLeft,
});

/** The judgement of a legal move, written as the dice to hold, such as "2345", or as a box. */
export function judged(at: Situation, move: string, rules: NamedRulesId = "mini-dice") {
  const faces = move.split("").map(Number) as Face[];
  const answer = /^\d*$/.test(move) ? { held: positionsOf(faces, at.dice) } : { category: move };
  return accepted(judge(coaches(rules), at, answer));
}

/** A card of zeros, with only these of the usual thirteen boxes open. */
export const allBut = (...open: string[]): Card =>
  Object.fromEntries(
    ruleSetOf("mini-dice")
      .categories.filter(({ id }) => !open.includes(id))
      .map(({ id }) => [id, 0]),
  );
