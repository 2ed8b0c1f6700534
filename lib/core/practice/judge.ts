import { apply } from "../rules/apply";
import { ROLLS_PER_TURN } from "../rules/dice";
import type { RollMove } from "../rules/moves";
import type { RuleSet } from "../rules/rule-set";
import { isIllegal, type Ruling } from "../rules/ruling";
import { initialState, UNPLAYED } from "../rules/state";
import type { Situation } from "../strategy/advice";
import { bestOf, type Choice, planTurn, type Solution } from "../strategy/coach";
import { explain, type Explanation } from "./explanation";
import { bonusLost, type Comparison, worthOf } from "./worth";

/** A move that gives up no more points than this is as good as the best. */
const TOLERANCE = 0.25;

/** A move as the board sends it: the positions of the dice to hold, or a box. The rules have yet to check it. */
export type Answer = { readonly held: readonly number[] } | { readonly category: string };

export interface Judgement extends Comparison {
  readonly isRight: boolean;
  readonly whyPlayed?: Explanation;
  readonly whyBest?: Explanation;
  /** Only for a wrong move whose cost is mostly down to the upper bonus. */
  readonly bonusLost?: number;
}

export function judge(coach: Solution, situation: Situation, answer: Answer): Ruling<Judgement> {
  const played = choiceOf(coach.model.rules, situation, answer);
  if (isIllegal(played)) return played;
  const options = planTurn(coach, situation.card).options(situation.dice, situation.rollsLeft);
  const { choice: best, expectedRest } = bestOf(options);
  const comparison = { played, best, cost: Math.max(0, expectedRest - worthOf(options, played)) };
  const isRight = comparison.cost <= TOLERANCE;
  return {
    ...comparison,
    isRight,
    whyPlayed: explain(coach, situation, played, best),
    whyBest: explain(coach, situation, best, played),
    bonusLost: isRight ? undefined : bonusLost(coach, situation, comparison),
  };
}

/** The move is tried in a solo game, so that it is refused exactly as at a table. */
function choiceOf(rules: RuleSet, { card, dice, rollsLeft }: Situation, answer: Answer): Ruling<Choice> {
  const roll: RollMove = { type: "roll", seat: 0, held: [], dice };
  const seat = { ...UNPLAYED, card, rolls: Array<RollMove>(ROLLS_PER_TURN - rollsLeft).fill(roll) };
  const applied = apply(
    { ...initialState(rules, "in-turn", 1, 0), seats: [seat] },
    "held" in answer
      ? { type: "roll", seat: 0, held: answer.held, drawn: dice }
      : { type: "score", seat: 0, category: answer.category },
  );
  if (isIllegal(applied)) return applied;
  const { move } = applied;
  if (move.type === "score") return { category: move.category };
  if (move.type !== "roll") throw new Error("An answer is a roll or a score");
  return { keep: move.held.map((position) => dice[position]).sort() };
}
