import { miniDice } from "./mini-dice";
import type { RuleSet, RuleSetId } from "./rule-set";

export type * from "./rule-set";

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = { "mini-dice": miniDice };
export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];
export const DEFAULT_RULES: RuleSetId = "mini-dice";
