import type { ReactNode } from "react";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { words } from "../_web/visit";

export function RuleSetTabs({
  current,
  hrefOf,
}: {
  current: RuleSetId;
  hrefOf: (rules: RuleSetId) => string;
}): ReactNode {
  const { t, rulesName } = words();
  return (
    <nav className="switch" aria-label={t("common.ruleSet")}>
      {RULE_SET_IDS.map((id) => (
        <a key={id} href={hrefOf(id)} aria-current={id === current ? "page" : undefined}>
          {rulesName(id)}
        </a>
      ))}
    </nav>
  );
}
