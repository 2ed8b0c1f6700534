import type { ReactNode } from "react";
import { HOUSE, NAMED_RULES, RULES_GROUPS, type RulesGroup } from "@/lib/core/rules/rule-sets";
import { words } from "../_web/visit";

export function RuleSetTabs({
  current,
  hasHouse,
  hrefOf,
}: {
  current: RulesGroup;
  hasHouse?: boolean;
  hrefOf: (rules: RulesGroup) => string;
}): ReactNode {
  const { t, rulesName } = words();
  return (
    <nav className="switch" aria-label={t("common.ruleSet")}>
      {(hasHouse || current === HOUSE ? RULES_GROUPS : NAMED_RULES).map((id) => (
        <a key={id} href={hrefOf(id)} aria-current={id === current ? "page" : undefined}>
          {rulesName(id)}
        </a>
      ))}
    </nav>
  );
}
