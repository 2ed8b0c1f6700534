import type { ReactNode } from "react";
import { cardTotal } from "@/lib/core/rules/card";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, RULE_SETS } from "@/lib/core/rules/rule-sets";
import { advise, type Position } from "@/lib/core/strategy/advice";
import { Shell } from "../_frame/shell";
import { readPosition, readRules } from "../_position/read-position";
import { DiceRow } from "../_ui/die";
import { Field, Select, StatedForm } from "../_ui/form";
import { RankedMoves } from "../_ui/moves";
import { RuleSetTabs } from "../_ui/rule-set-tabs";
import { TableHead } from "../_ui/table-head";
import { strong } from "../_ui/tags";
import { type PageProps, withQuery } from "../_web/paths";
import { publicContext, words } from "../_web/visit";
import styles from "./advisor.module.css";

export default async function AdvisorPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, categoryName } = words();
  const query = Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, String(value)]),
  );
  const rules = readRules(query.rules) ?? RULE_SETS[DEFAULT_RULES];
  const read = "dice" in query ? readPosition(words(), { ...query, boxes: query }) : undefined;
  const problems = read && "problems" in read ? read.problems : [];
  const position = read && "position" in read ? read.position : undefined;
  const errors = Object.fromEntries(
    problems.map(({ field, category, cause }) => [
      category ?? (field === "dice" || field === "rollsLeft" ? field : ""),
      cause,
    ]),
  );

  return (
    <Shell title={t("advisor.title")}>
      <div>
        <h1>{t("advisor.title")}</h1>
        <p className="muted">{t("advisor.lead")}</p>
      </div>
      <RuleSetTabs current={rules.id} hrefOf={(id) => withQuery("/advisor", { rules: id })} />
      {position && <Answer rules={rules} position={position} />}
      <section className="paper">
        <StatedForm
          action="/advisor"
          state={{ values: query, errors: problems.length > 0 ? errors : undefined }}
        >
          <input type="hidden" name="rules" value={rules.id} />
          <div className={styles.fields}>
            <Field
              name="dice"
              label={t("advisor.dice")}
              placeholder="1 2 3 4 6"
              inputMode="numeric"
              autoComplete="off"
              required
            />
            <Select
              name="rollsLeft"
              label={t("advisor.rollsLeft")}
              options={[
                ["2", "2"],
                ["1", "1"],
                ["0", "0"],
              ]}
            />
          </div>
          <button className="primary">{t("advisor.submit")}</button>
          <fieldset className={styles.fields}>
            <legend>
              {t("advisor.card")} <small>{t("advisor.cardHint")}</small>
            </legend>
            {rules.categories.map(({ id }) => (
              <Field
                key={id}
                name={id}
                label={categoryName(id)}
                defaultValue={position?.card[id]}
                inputMode="numeric"
                autoComplete="off"
              />
            ))}
          </fieldset>
        </StatedForm>
      </section>
    </Shell>
  );
}

function Answer({ rules, position }: { rules: RuleSet; position: Position }): ReactNode {
  const { t, decimal, categoryName, percent } = words();
  const advice = advise(publicContext().coaches(rules.id), position);
  const chances = rules.categories.filter(({ id }) => id in advice.chances);
  return (
    <section className="paper stack">
      <h2>
        <DiceRow dice={position.dice} /> {t("common.rollsLeft", { left: position.rollsLeft })}
      </h2>
      <RankedMoves advice={advice} count={5} />
      <p>
        {t.rich("advisor.expected", {
          strong,
          rest: decimal(advice.expectedRest),
          total: decimal(cardTotal(rules, position.card) + advice.expectedRest),
          jokers: rules.joker && position.card[rules.fiveAlike] ? "yes" : "no",
        })}
      </p>
      {advice.options.length > 5 && (
        <details>
          <summary>{t("advisor.allMoves", { count: advice.options.length })}</summary>
          <RankedMoves advice={advice} />
        </details>
      )}
      {chances.length > 0 && (
        <table>
          <TableHead columns={[t("advisor.allOut"), t("advisor.chance")]} />
          <tbody>
            {chances.map(({ id }) => (
              <tr key={id}>
                <td>{categoryName(id)}</td>
                <td>{percent(advice.chances[id] ?? 0, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
