import type { ReactNode } from "react";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, RULE_SETS } from "@/lib/core/rules/rule-sets";
import { expectedRest } from "@/lib/core/strategy/coach";
import { Shell } from "../_frame/shell";
import { DiceRow } from "../_ui/die";
import { spoken, strong } from "../_ui/tags";
import { publicContext, words } from "../_web/visit";
import styles from "./rules.module.css";

export default function RulesPage(): ReactNode {
  const { t } = words();
  return (
    <Shell title={t("rules.title")} tab="me" back="/me">
      <section className="paper stack">
        <h2>{t("rules.turn")}</h2>
        <ol className={styles.steps}>
          <li>{t.rich("rules.roll", { strong })}</li>
          <li>{t.rich("rules.hold", { strong })}</li>
          <li>{t.rich("rules.score", { strong })}</li>
        </ol>
        <p>{t("rules.winner")}</p>
        <p className="muted">{t("rules.keys")}</p>
      </section>
      {Object.values(RULE_SETS).map((rules) => (
        <Categories key={rules.id} rules={rules} />
      ))}
      <section className="paper stack">
        <h2>{t("rules.paceTitle")}</h2>
        <p>{t.rich("rules.pace", { strong })}</p>
        <p>{t("rules.deadline")}</p>
        <p>{t("rules.idle")}</p>
      </section>
      <section className="paper stack">
        <h2>{t("rules.tips")}</h2>
        <ol className={styles.steps}>
          <li>{t("rules.tipUpper")}</li>
          <li>{t("rules.tipBig")}</li>
          <li>{t("rules.tipOdds")}</li>
          <li>{t("rules.tipStraights")}</li>
        </ol>
      </section>
    </Shell>
  );
}

function Categories({ rules }: { rules: RuleSet }): ReactNode {
  const { t, rulesName, decimal, categoryName } = words();
  const isVariation = rules.id !== DEFAULT_RULES && rules.categories === RULE_SETS[DEFAULT_RULES].categories;
  return (
    <section id={rules.id} className="paper stack">
      <h2>{rulesName(rules.id)}</h2>
      <p>{t(`ruleSet.${rules.id}.summary`)}</p>
      <p className="muted">
        {t("rules.average", { points: decimal(expectedRest(publicContext().coaches(rules.id), {})) })}
      </p>
      {!isVariation && (
        <dl className={styles.categories}>
          {rules.categories.map(({ id, scoring, face = 0, example, points }) => (
            <div key={id}>
              <dt>{categoryName(id)}</dt>
              <dd className="muted">{t(`scoring.${scoring}`, { face })}</dd>
              <dd>
                <DiceRow dice={example} />{" "}
                <b>{t.rich("rules.example", { points: points(example), spoken })}</b>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
