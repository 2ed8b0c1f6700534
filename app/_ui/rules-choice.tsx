import type { ReactNode } from "react";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { words } from "../_web/visit";
import { Select } from "./form";
import { strong } from "./tags";

export function RulesChoice({ chosen }: { chosen?: RuleSetId }): ReactNode {
  const { t, rulesName } = words();
  const options = RULE_SET_IDS.map((id) => [id, rulesName(id)] as const);
  return (
    <div>
      <Select name="rules" label={t("newGame.rules")} options={options} defaultValue={chosen} />
      {RULE_SET_IDS.map((id) => (
        <p key={id}>
          <small>{t.rich(`ruleSet.${id}.line`, { strong })}</small>
        </p>
      ))}
    </div>
  );
}
