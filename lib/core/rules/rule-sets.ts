import { classic } from "./classic";
import { miniDice } from "./mini-dice";
import type { RuleSet, RuleSetId } from "./rule-set";
import { yatzy } from "./yatzy";

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = { "mini-dice": miniDice, classic, yatzy };
export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];
export const DEFAULT_RULES: RuleSetId = "mini-dice";
