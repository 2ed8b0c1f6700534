import { bestPaying, choicesFor } from "../rules/card";
import { countOf, type Face } from "../rules/dice";
import type { Category, CategoryId } from "../rules/rule-set";
import { chancesOf, type Situation } from "../strategy/advice";
import type { Choice, Solution } from "../strategy/coach";
import { holdIndex } from "../strategy/holds";
import { reasonToHold } from "../strategy/reason";
import { worthLater } from "./worth";

/** What a move is going for. Unlike a hint's reason, it is as true of a poor move as of the best. */
export type Explanation =
  // The chance of making the combination with the rolls left, when playing for it alone.
  | ({ readonly kind: "combination" } & Aim)
  // The same for ending with at least `count` dice for an upper box.
  | ({ readonly kind: "more"; readonly count: number } & Aim)
  // The held dice make this combination already.
  | { readonly kind: "safe"; readonly category: CategoryId }
  | { readonly kind: "fresh-start" }
  | {
      readonly kind: "score";
      readonly category: CategoryId;
      readonly points: number;
      readonly saves?: Saving;
      /** How many more points it takes now than the other move's box, and if that is less, how much more its own box would be worth later. */
      readonly gains?: { readonly points: number; readonly outweighs?: Saving };
    };

interface Aim {
  readonly category: CategoryId;
  readonly chance: number;
  /** Another open combination that the held dice make already, and so the turn can fall back on. */
  readonly keeps?: CategoryId;
}

/** A box that a score leaves open, and how many more points it is worth later than the one filled, bonus aside. */
interface Saving {
  readonly category: CategoryId;
  readonly points: number;
}

/** Less would be told as no points at all. */
const LEAST_SAVING = 0.5;

export const STRAIGHTS: readonly CategoryId[] = ["small-straight", "large-straight"];

/** After a poor hold, the coach may change its aim. But nobody holds a pair for a straight, or 1 2 4 5 for Ones. */
function looksMeantFor(keep: readonly Face[], { id, face }: Category): boolean {
  const numbers = new Set(keep).size;
  return STRAIGHTS.includes(id) ? numbers === keep.length : !face || numbers <= 2;
}

/** Nothing for a hold that has no aim but higher dice, and so no chance to state. */
export function explainHold(
  coach: Solution,
  situation: Situation,
  keep: readonly Face[],
): Explanation | undefined {
  const reason = reasonToHold(coach, situation, keep, (category) => looksMeantFor(keep, category));
  if (reason.kind === "fresh-start") return { kind: "fresh-start" };
  if (reason.kind === "safe") return { kind: "safe", category: reason.category };
  if (!("chance" in reason)) return undefined;
  const { category, chance } = reason;
  const face = coach.model.rules.categories.find(({ id }) => id === category)?.face;
  const keeps = coach.model.rules.categories.findLast(
    (box) =>
      !box.face &&
      box.id !== "chance" &&
      !(box.id in situation.card) &&
      (chancesOf(box)[0]?.[holdIndex(keep)] ?? 0) > 1 - 1e-9,
  )?.id;
  const aim = { category, chance, ...(keeps && { keeps }) };
  return face ? { kind: "more", count: countOf(keep, face) + 1, ...aim } : { kind: "combination", ...aim };
}

/** A score is compared with the other move's box, or failing that with the box that pays most now. */
export function explain(
  coach: Solution,
  situation: Situation,
  choice: Choice,
  other: Choice,
): Explanation | undefined {
  if ("keep" in choice) return explainHold(coach, situation, choice.keep);
  const { card, dice } = situation;
  const { category } = choice;
  const rival =
    "category" in other && other.category !== category
      ? other
      : bestPaying(choicesFor(coach.model.rules, card, dice).options);
  const saving = worthLater(coach, card, rival.category, category);
  const points = pointsIn(coach, situation, category);
  const gain = points - pointsIn(coach, situation, rival.category);
  const isOutweighed = -saving >= LEAST_SAVING && Math.round(-saving) < gain;
  return {
    kind: "score",
    category,
    points,
    ...(gain > 0 && {
      gains: {
        points: gain,
        ...(isOutweighed && { outweighs: { category: rival.category, points: -saving } }),
      },
    }),
    ...(saving >= LEAST_SAVING && { saves: { category: rival.category, points: saving } }),
  };
}

export function pointsIn({ model }: Solution, { card, dice }: Situation, box: CategoryId): number {
  return choicesFor(model.rules, card, dice).options.find(({ category }) => category === box)?.points ?? 0;
}
