import { ALL_SWITCHES, houseIdOf, withSwitches } from "./house";
import type { NamedRulesId, RuleSet, RuleSetId, Switches } from "./rule-set";
import { yacht } from "./yacht";
import { yatzy } from "./yatzy";

export const DEFAULT_SWITCHES: Switches = { upperBonus: 0, extraBonus: 0, joker: "none", fiveAlikeHouse: 0 };

const NAMED: Readonly<Record<NamedRulesId, RuleSet>> = {
  "mini-dice": withSwitches("mini-dice", DEFAULT_SWITCHES),
  classic: withSwitches("classic", { upperBonus: 35, extraBonus: 100, joker: "forced", fiveAlikeHouse: 0 }),
  yatzy,
  kniffel: withSwitches("kniffel", { upperBonus: 35, extraBonus: 50, joker: "any", fiveAlikeHouse: 0 }),
  yacht,
};

export const NAMED_RULES = Object.keys(NAMED) as NamedRulesId[];
export const DEFAULT_RULES: NamedRulesId = "mini-dice";

/** What forms and statistics call all house rules together. */
export const HOUSE = "house";
export type RulesGroup = NamedRulesId | typeof HOUSE;
export const RULES_GROUPS: readonly RulesGroup[] = [...NAMED_RULES, HOUSE];

/** Switches that equal a named rule set are that rule set. */
export function rulesIdOf(switches: Switches): RuleSetId {
  const id = houseIdOf(switches);
  return Object.values(NAMED).find((named) => named.switches && houseIdOf(named.switches) === id)?.id ?? id;
}

const ALL = new Map<string, RuleSet>([
  ...ALL_SWITCHES.map((switches) => withSwitches(rulesIdOf(switches), switches)).map(
    (rules) => [rules.id, rules] as const,
  ),
  ...Object.entries(NAMED),
]);

export function isRuleSetId(text: unknown): text is RuleSetId {
  return typeof text === "string" && ALL.has(text);
}

export function ruleSetOf(id: RuleSetId): RuleSet {
  const rules = ALL.get(id);
  if (!rules) throw new Error(`There are no rules ${id}`);
  return rules;
}

export function isNamed(id: RuleSetId | RulesGroup): id is NamedRulesId {
  return Object.hasOwn(NAMED, id);
}

export function groupOf(id: RuleSetId | RulesGroup): RulesGroup {
  return isNamed(id) ? id : HOUSE;
}
