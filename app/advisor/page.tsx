import type { ReactNode } from "react";
import { FACES } from "@/lib/core/rules/dice";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { RULE_SET_IDS, RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { Scoresheet } from "@/lib/core/strategy/win/chances";
import { Shell } from "../_frame/shell";
import { entryIdsOf, JOKER_BONUS } from "../_position/read-position";
import { DiceEntry } from "../_ui/dice-entry";
import { Field, Folded, Select, StatedForm } from "../_ui/form";
import tabs from "../_ui/rule-set-tabs.module.css";
import type { PageProps } from "../_web/paths";
import { words } from "../_web/visit";
import styles from "./advisor.module.css";
import { Answer } from "./answer";
import { readQuestion, THEIRS } from "./question";

export default async function AdvisorPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, rulesName } = words();
  const { query, rules, dice, hasOpponent, answered, errors } = readQuestion(words(), await searchParams);
  const elsewhere = new Set(
    Object.values(RULE_SETS)
      .flatMap(entryIdsOf)
      .filter((id) => !entryIdsOf(rules).includes(id))
      .flatMap((id) => [id, THEIRS + id]),
  );

  return (
    <Shell title={t("advisor.title")}>
      <div>
        <h1>{t("advisor.title")}</h1>
        <p className="muted">{t("advisor.lead")}</p>
      </div>
      <StatedForm action="/advisor" state={{ values: query, errors }}>
        {/* Enter presses the form's first button, which without this would change the rules. */}
        <input type="submit" hidden />
        <input type="hidden" name="rules" value={rules.id} />
        {/* What was typed under other rules is there again on the way back. */}
        {[...elsewhere].map(
          (name) => query[name] && <input key={name} type="hidden" name={name} value={query[name]} />,
        )}
        <div className={tabs.tabs} role="group" aria-label={t("common.ruleSet")}>
          {RULE_SET_IDS.map((id) => (
            <button key={id} name="switch" value={id} aria-current={id === rules.id || undefined}>
              {rulesName(id)}
            </button>
          ))}
        </div>
        <div className={`paper ${styles.dice}`}>
          <DiceEntry
            typed={dice}
            label={t("advisor.dice")}
            faceLabels={FACES.map((face) => t("pad.face", { face }))}
          />
          <Select
            name="rollsLeft"
            label={t("advisor.rollsLeft")}
            options={["2", "1", "0"].map((left) => [left, left])}
          />
          {answered && <button className="button">{t("advisor.again")}</button>}
        </div>
        {answered && <Answer {...answered} />}
        <div className="paper stack">
          <Boxes rules={rules} legend={t("advisor.card")} standing={answered?.own} />
          <Folded summary={t("advisor.against")} fields={[]} isOpen={hasOpponent}>
            <Boxes
              rules={rules}
              legend={t("advisor.theirCard")}
              standing={answered?.rivals[0]}
              prefix={THEIRS}
            />
          </Folded>
          <button className={`primary ${styles.ask}`}>{t("advisor.submit")}</button>
        </div>
      </StatedForm>
    </Shell>
  );
}

function Boxes({
  rules,
  legend,
  standing,
  prefix = "",
}: {
  rules: RuleSet;
  legend: string;
  standing?: Scoresheet;
  prefix?: string;
}): ReactNode {
  const { t, categoryName } = words();
  return (
    <fieldset className={styles.fields}>
      <legend>
        {legend} <small>{t("advisor.cardHint")}</small>
      </legend>
      {rules.categories.map(({ id }) => (
        <Field
          key={id}
          name={prefix + id}
          label={categoryName(id)}
          defaultValue={standing?.card[id]}
          inputMode="numeric"
          autoComplete="off"
        />
      ))}
      {rules.joker && (
        <Field
          name={prefix + JOKER_BONUS}
          label={t("card.joker")}
          defaultValue={standing?.jokerBonus}
          inputMode="numeric"
          autoComplete="off"
        />
      )}
    </fieldset>
  );
}
