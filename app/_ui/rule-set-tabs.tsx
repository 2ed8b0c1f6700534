import type { ReactNode } from "react";
import { RULE_SETS, type RuleSetId } from "@/lib/core/rules/rule-sets";
import styles from "./rule-set-tabs.module.css";

export function RuleSetTabs({
  current,
  hrefOf,
}: {
  current: RuleSetId;
  hrefOf: (rules: RuleSetId) => string;
}): ReactNode {
  return (
    <nav className={styles.tabs} aria-label="Rule set">
      {Object.values(RULE_SETS).map(({ id, name }) => (
        <a key={id} href={hrefOf(id)} aria-current={id === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
