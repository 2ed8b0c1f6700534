import type { RuleSetId } from "../rules/rule-set";
import type { Situation } from "../strategy/advice";

/** One decision, with all that it takes to draw its board and to ask the coach. It is stored. */
export interface Exercise extends Situation {
  readonly rules: RuleSetId;
  /** Joker bonuses earned so far, which a card does not hold. */
  readonly jokerBonus: number;
}
