import { bestPaying, choicesFor, upperBonus } from "../rules/card";
import { countOf, type Face, POSITIONS } from "../rules/dice";
import type { Category, CategoryId } from "../rules/rule-set";
import { type Advice, chancesOf, type Situation } from "./advice";
import { type Coach, isSameChoice, planTurn, SAME_WORTH } from "./coach";
import { endChances } from "./end-chances";
import { holdIndex, ROLLS } from "./holds";

/** Why a move is the best, as far as a few words can say. */
export type Reason =
  // The chance of making a combination, or of at least one more die for an upper box, when playing for that alone.
  | { readonly kind: "combination" | "more"; readonly category: CategoryId; readonly chance: number }
  // The box that a hold hopes to raise, or the one that pays more now and is better left open.
  | { readonly kind: "higher" | "saves"; readonly category: CategoryId }
  | { readonly kind: "for-the-win" | "fresh-start" | "enough" | "pays-most" | "least-missed" | "bonus" };

/** The reason for the best move of this advice. */
export function reasonFor(coach: Coach, situation: Situation, { win, options, best }: Advice): Reason {
  const move = win?.best ?? best;
  if (options.some((option) => isSameChoice(option, move) && option.givesUp >= SAME_WORTH))
    return { kind: "for-the-win" };
  return "keep" in move
    ? reasonToHold(coach, situation, move.keep)
    : reasonToScore(coach, situation, move.category);
}

/** A hold is going for the box that the turn is most likely to end in with something gained. */
function reasonToHold(coach: Coach, { card, rollsLeft }: Situation, keep: readonly Face[]): Reason {
  if (keep.length === 0) return { kind: "fresh-start" };
  const [plan, hold] = [planTurn(coach, card), holdIndex(keep)];
  const ends = endChances(plan, hold, rollsLeft);
  const chanceOf = (category: Category): number => chancesOf(category)[rollsLeft - 1]?.[hold] ?? 0;
  const isMade = (category: Category): boolean => chanceOf(category) > 1 - 1e-9;

  const goals = coach.model.rules.categories.map((category, index) => {
    const { id, face, points } = category;
    const held = keep.filter((die) => die === face).length;
    const gains = face || id === "chance" || !isMade(category);
    let [likelihood, withGain] = [0, 0];
    ROLLS.forEach((dice, roll) => {
      if (plan.endings.category[roll] !== index) return;
      likelihood += ends[roll] ?? 0;
      if (gains && (face ? held > 0 && countOf(dice, face) > held : points(dice) > 0))
        withGain += ends[roll] ?? 0;
    });
    return { category, likelihood, withGain };
  });
  const { category, withGain } = goals.reduce((a, b) =>
    (b.withGain - a.withGain || b.likelihood - a.likelihood) > 0 ? b : a,
  );
  if (withGain === 0 || category.id === "chance") return { kind: "higher", category: category.id };
  return category.face
    ? {
        kind: "more",
        category: category.id,
        chance: 1 - (5 / 6) ** ((POSITIONS.length - keep.length) * rollsLeft),
      }
    : { kind: "combination", category: category.id, chance: chanceOf(category) };
}

function reasonToScore(
  { model: { rules } }: Coach,
  { card, dice, rollsLeft }: Situation,
  id: CategoryId,
): Reason {
  const { options } = choicesFor(rules, card, dice);
  const [points = 0, most] = [options.find(({ category }) => category === id)?.points, bestPaying(options)];
  const face = rules.categories.find((category) => category.id === id)?.face;
  if (points === 0) return { kind: "least-missed" };
  if (points === most.points) return { kind: rollsLeft > 0 ? "enough" : "pays-most" };
  // Three of each number make the bonus exactly.
  const helpsBonus = face && rules.upperBonus && upperBonus(rules, card) === 0 && countOf(dice, face) >= 3;
  return helpsBonus ? { kind: "bonus" } : { kind: "saves", category: most.category };
}

export interface Odds {
  readonly times: number;
  readonly outOf: number;
}

/** A chance as people say it, such as 2 in 3: the nearest fraction out of ten or fewer, unless it is rarer or surer than any. */
export function simpleOdds(chance: number): Odds {
  const most = Math.round(1 / Math.min(chance, 1 - chance));
  const sizes = most > 10 ? [most] : [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const error = ({ times, outOf }: Odds): number => Math.abs(times / outOf - chance);
  return sizes
    .map((outOf) => ({ times: Math.round(chance * outOf), outOf }))
    .reduce((best, odds) => (error(odds) < error(best) ? odds : best));
}
