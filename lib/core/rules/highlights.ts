import { choicesFor, upperBonus } from "./card";
import { type Dice, isFiveAlike } from "./dice";
import type { Card, RuleSet } from "./rule-set";
import type { SeatState, Turn } from "./state";

/** The rare good things. */
export type Highlight = "five-alike" | "large-straight" | "bonus";

/** What these dice are worth cheering for, given where they may go. */
export function highlightOfRoll(rules: RuleSet, card: Card, dice: Dice): Highlight | undefined {
  if (isFiveAlike(dice)) return "five-alike";
  return choicesFor(rules, card, dice).options.some(
    ({ category, points }) => category === "large-straight" && points > 0,
  )
    ? "large-straight"
    : undefined;
}

/** What a seat's last turn brought it. */
export function highlightsOfTurn(
  rules: RuleSet,
  { card, turns }: Pick<SeatState, "card" | "turns">,
): Highlight[] {
  const turn = turns.at(-1);
  if (!turn) return [];
  const { category, points } = turn.score;
  const happened: Record<Highlight, boolean> = {
    "five-alike": turn.bonus > 0 || (category === rules.fiveAlike && points > 0),
    "large-straight": category === "large-straight" && points > 0,
    bonus: upperBonus(rules, card) > upperBonus(rules, { ...card, [category]: 0 }),
  };
  return (Object.keys(happened) as Highlight[]).filter((moment) => happened[moment]);
}

/** The turn that brought most, and its round from 1. Of equals the first, and none if nothing brought any points. */
export function bestTurnOf(turns: readonly Turn[]): { turn: Turn; round: number } | undefined {
  const worths = turns.map(({ score, bonus }) => score.points + bonus);
  const index = worths.indexOf(Math.max(1, ...worths));
  const turn = turns[index];
  return turn && { turn, round: index + 1 };
}
