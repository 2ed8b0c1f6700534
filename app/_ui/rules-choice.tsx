import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { OneOf, type Option } from "./choices";

export function RulesChoice({
  chosen = DEFAULT_RULES,
  isSheet,
}: {
  chosen?: RuleSetId;
  isSheet?: boolean;
}): ReactNode {
  const { t, rulesName } = words();
  const options = RULE_SET_IDS.map((id) => ({
    value: id,
    label: rulesName(id),
    hint: t(`ruleSet.${id}.line`),
  }));
  return (
    <OneOf
      name="rules"
      label={t("newGame.rules")}
      look="cards"
      options={options}
      chosen={chosen}
      isSheet={isSheet}
    />
  );
}

export function deadlineOptions(): Option[] {
  return DEADLINE_DAYS.map((days) => ({ value: String(days), label: words().t("newGame.days", { days }) }));
}
