import type { ReactNode } from "react";
import { readRules } from "@/app/_position/read-rules";
import { type PageProps, exercisePath, rulesPath } from "@/app/_web/paths";
import { LESSONS } from "@/lib/core/practice/lessons";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, groupOf, HOUSE, isNamed, NAMED_RULES, ruleSetOf } from "@/lib/core/rules/rule-sets";
import { expectedRest } from "@/lib/core/strategy/coach";
import { lessonId } from "@/lib/practice/exercises";
import { wordRulesSummary } from "@/lib/words/rules";
import { Shell } from "../_frame/shell";
import { DiceRow } from "../_ui/die";
import { spoken, strong } from "../_ui/tags";
import { publicContext, words } from "../_web/visit";
import styles from "./rules.module.css";

export default async function RulesPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, rulesName } = words();
  const asked = readRules(
    words(),
    Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, String(value)])),
  );
  const atHand = "cause" in asked ? ruleSetOf(DEFAULT_RULES) : asked;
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
      <Categories rules={atHand} />
      <section className="paper stack">
        <h2>{t("rules.paceTitle")}</h2>
        <p>{t.rich("rules.pace", { strong })}</p>
        <p>{t("rules.deadline")}</p>
        <p>{t("rules.idle")}</p>
      </section>
      <section className="paper stack">
        <h2>{t("rules.tips")}</h2>
        <ol className={styles.steps}>
          {LESSONS.map(({ tip }) => (
            <li key={tip}>{t(`rules.${tip}`)}</li>
          ))}
        </ol>
        <a className="button" href={exercisePath(lessonId(0))}>
          {t("practice.tryTips")}
        </a>
      </section>
      <section className="paper stack">
        <h2>{t("rules.others")}</h2>
        {NAMED_RULES.filter((id) => id !== atHand.id).map((id) => (
          <p key={id} id={id}>
            <a href={rulesPath(id)}>
              <strong>{rulesName(id)}</strong>
            </a>{" "}
            {t(`ruleSet.${id}.summary`)}
          </p>
        ))}
        <p>
          <strong>{rulesName(HOUSE)}</strong> {t("house.explained")}
        </p>
      </section>
    </Shell>
  );
}

function Categories({ rules }: { rules: RuleSet }): ReactNode {
  const { t, rulesName, decimal, categoryName } = words();

  return (
    <section id={groupOf(rules.id)} className="paper stack">
      <h2>{rulesName(rules.id)}</h2>
      <p>{wordRulesSummary(words(), rules.id)}</p>
      {isNamed(rules.id) && (
        <p className="muted">
          {t("rules.average", { points: decimal(expectedRest(publicContext().coaches(rules.id), {})) })}
        </p>
      )}
      <dl className={styles.categories}>
        {rules.categories.map(({ id, scoring, face = 0, example, points }) => (
          <div key={id}>
            <dt>{categoryName(id, rules.id)}</dt>
            <dd className="muted">{t(`scoring.${scoring}`, { face })}</dd>
            <dd>
              <DiceRow dice={example} /> <b>{t.rich("rules.example", { points: points(example), spoken })}</b>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
