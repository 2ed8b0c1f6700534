import { normalizeKeyword } from "@/lib/base/text";
import { ALL_SWITCHES } from "@/lib/core/rules/house";
import { type RuleSet, SWITCH_NAMES, type Switches, SWITCHES } from "@/lib/core/rules/rule-set";
import {
  DEFAULT_RULES,
  DEFAULT_SWITCHES,
  HOUSE,
  isRuleSetId,
  RULES_GROUPS,
  ruleSetOf,
  rulesIdOf,
} from "@/lib/core/rules/rule-sets";
import type { Words } from "@/lib/words/words";

/** "Full House" and "full_house" are "full-house". */
export function asId(typed: string | undefined): string {
  return normalizeKeyword(typed).replace(/[\s_]+/g, "-");
}

export type TypedRules = Readonly<Partial<Record<"rules" | keyof Switches, string>>>;

export interface RulesProblem {
  readonly field: keyof TypedRules;
  readonly cause: string;
}

/** Rules as people type them: a name, or "house" with its switches, or the id in a record. */
export function readRules({ t, eitherOf }: Words, typed: TypedRules): RuleSet | RulesProblem {
  if (isRuleSetId(typed.rules)) return ruleSetOf(typed.rules);
  const name = asId(typed.rules) || DEFAULT_RULES;
  if (isRuleSetId(name)) return ruleSetOf(name);
  if (name !== HOUSE) return { field: "rules", cause: t("position.rules", { ids: RULES_GROUPS.join(", ") }) };

  const isSet = (field: keyof Switches, value: string | number): boolean =>
    String(value) === (asId(typed[field]) || String(DEFAULT_SWITCHES[field]));
  const field = SWITCH_NAMES.find((name) => !SWITCHES[name].some((value) => isSet(name, value)));
  if (field) return { field, cause: t("position.switch", { values: eitherOf(SWITCHES[field].map(String)) }) };
  const switches = ALL_SWITCHES.find((switches) => SWITCH_NAMES.every((name) => isSet(name, switches[name])));
  return ruleSetOf(rulesIdOf(switches ?? DEFAULT_SWITCHES));
}
