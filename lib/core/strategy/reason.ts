import { bestPaying, choicesFor, upperBonus } from "../rules/card";
import { countOf, type Dice, type Face, POSITIONS, sum } from "../rules/dice";
import type { Category, CategoryId } from "../rules/rule-set";
import { type Advice, chancesOf, priceOfWin, type Situation } from "./advice";
import { planTurn, type Solution } from "./coach";
import { endChances } from "./end-chances";
import { holdIndex, ROLLS } from "./holds";

/** Why a move is the best, as far as a few words can say. */
export type Reason =
  // The chance of making a combination, or of at least one more die for an upper box, when playing for that alone.
  | {
      readonly kind: "combination" | "more";
      readonly category: CategoryId;
      readonly chance: number;
      readonly isGamble?: true;
    }
  // The box that a hold has made already or hopes to raise, or the one that pays more now and is better left open.
  | { readonly kind: "safe" | "higher" | "saves"; readonly category: CategoryId }
  | { readonly kind: "for-the-win" | "fresh-start" | "enough" | "pays-most" | "least-missed" | "bonus" };

/** The reason for the best move of this advice. A gamble gives up points on average for a better chance of winning. */
export function reasonFor(coach: Solution, situation: Situation, advice: Advice): Reason {
  const move = (advice.win ?? advice).best;
  const reason =
    "keep" in move
      ? reasonToHold(coach, situation, move.keep)
      : reasonToScore(coach, situation, move.category);
  if (priceOfWin(advice) === undefined) return reason;
  return "chance" in reason ? { ...reason, isGamble: true } : { kind: "for-the-win" };
}

/** Chance is where a turn ends that has missed its aim, so it counts as the aim only if little else comes of the hold. */
const WEIGHT_OF_CHANCE = 0.1;

/** A hold is going for the box in which the turn is likeliest to end with something that the dice do not have yet. */
export function reasonToHold(
  coach: Solution,
  { card, dice, rollsLeft }: Situation,
  keep: readonly Face[],
  canBeAim: (category: Category) => boolean = () => true,
): Reason {
  if (keep.length === 0) return { kind: "fresh-start" };
  const { rules } = coach.model;
  const [plan, hold] = [planTurn(coach, card), holdIndex(keep)];
  const ends = endChances(plan, hold, rollsLeft);
  const chanceOf = (category: Category): number => chancesOf(category)[rollsLeft - 1]?.[hold] ?? 0;
  // A joker is the work of five alike, whichever box it goes into.
  const endings = ROLLS.map((end, roll) =>
    choicesFor(rules, card, end).joker
      ? rules.fiveAlike
      : rules.categories[plan.endings.category[roll] ?? 0]?.id,
  );

  const goals = rules.categories.map((category) => {
    const { id, face, points } = category;
    const chanceThat = (holds: (end: Dice) => boolean): number =>
      sum(ROLLS.map((end, roll) => (endings[roll] === id && holds(end) ? (ends[roll] ?? 0) : 0)));
    const likelihood = chanceThat(() => true);
    const gain = face
      ? chanceThat((end) => keep.includes(face) && countOf(end, face) > countOf(keep, face))
      : id === "chance"
        ? likelihood * WEIGHT_OF_CHANCE
        : chanceThat((end) => points(end) > 0 && points(dice) === 0);
    return {
      category,
      likelihood,
      gain: canBeAim(category) ? gain : 0,
      isCombination: !face && id !== "chance",
    };
  });
  const aim = goals.reduce((a, b) => (b.gain > a.gain ? b : a));
  const usual = goals.reduce((a, b) => (b.likelihood > a.likelihood ? b : a));
  const { id, face } = aim.category;

  if (aim.gain > 0 && aim.isCombination)
    return { kind: "combination", category: id, chance: chanceOf(aim.category) };
  if (usual.isCombination && chanceOf(usual.category) > 1 - 1e-9)
    return { kind: "safe", category: usual.category.id };
  if (aim.gain === 0 || !face) return { kind: "higher", category: usual.category.id };
  return {
    kind: "more",
    category: id,
    chance: 1 - (5 / 6) ** ((POSITIONS.length - keep.length) * rollsLeft),
  };
}

function reasonToScore(
  { model: { rules } }: Solution,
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
