import type { Catalogue } from "@/lib/base/languages";
import type { RuleSetId, Switches } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, DEFAULT_SWITCHES, isNamed, ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { Words } from "./words";

/** The switches that are on, as the keys of their messages. */
function switchesOn({
  upperBonus,
  extraBonus,
  joker,
  fiveAlikeHouse,
}: Switches): (keyof Catalogue["house"]["on"])[] {
  return [
    ...(upperBonus > 0 ? (["upperBonus"] as const) : []),
    ...(extraBonus > 0 ? (["extraBonus"] as const) : []),
    ...(joker === "none" ? [] : [joker]),
    ...(fiveAlikeHouse > 0 ? (["fiveAlikeHouse"] as const) : []),
  ];
}

function wordSwitches({ t }: Words, id: RuleSetId, length: "line" | "summary"): string[] {
  const { switches = DEFAULT_SWITCHES } = ruleSetOf(id);
  return switchesOn(switches).map((name) => t(`house.on.${name}.${length}`, { points: switches.extraBonus }));
}

/** All that sets these rules apart, in whole sentences. */
export function wordRulesSummary(words: Words, id: RuleSetId): string {
  return isNamed(id) ? words.t(`ruleSet.${id}.summary`) : wordSwitches(words, id, "summary").join(" ");
}

/** The same in a line, which is empty for the usual rules. */
export function wordWhatIsSpecial(words: Words, id: RuleSetId): string {
  const { t, listOf, rulesName } = words;
  if (id === DEFAULT_RULES) return "";
  const special =
    id === "yatzy" || id === "yacht" ? t(`ruleSet.${id}.special`) : listOf(wordSwitches(words, id, "line"));
  return t("house.special", { rules: rulesName(id), special });
}
