import type { Dice } from "../rules/dice";
import type { SeatState, Turn } from "../rules/state";
import { type Choice, isSameChoice } from "./coach";

/** The first choice in which two cards that were played on the same dice differ. */
export interface Divergence {
  readonly round: number;
  readonly dice: Dice;
  readonly own: Choice;
  readonly other: Choice;
  /** Both held the same faces, but in other places, and each place has its own next die. */
  readonly isByPlace: boolean;
}

function choiceAfter({ rolls, score }: Turn, roll: number): Choice {
  const next = rolls[roll + 1];
  return next ? { keep: next.held.map((position) => next.dice[position]) } : { category: score.category };
}

export function firstDivergence(
  ownCard: Pick<SeatState, "turns">,
  otherCard: Pick<SeatState, "turns">,
): Divergence | undefined {
  for (const [round, turn] of ownCard.turns.entries()) {
    const twin = otherCard.turns[round];
    if (!twin) break;
    for (const [roll, { dice }] of turn.rolls.entries()) {
      const [own, other] = [choiceAfter(turn, roll), choiceAfter(twin, roll)];
      const isSame = isSameChoice(own, other);
      // Other places are no divergence until they have led to other dice.
      const facesNext = ({ rolls }: Turn): string | undefined => rolls[roll + 1]?.dice.toSorted().join("");
      if (!isSame || facesNext(turn) !== facesNext(twin))
        return { round, dice, own, other, isByPlace: isSame };
    }
  }
  return undefined;
}
