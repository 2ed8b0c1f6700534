import type { ReactNode } from "react";
import { cardTotal } from "@/lib/core/rules/card";
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from "@/lib/core/rules/rule-sets";
import { advise, type Position } from "@/lib/core/strategy/advice";
import { readPosition, readRules } from "../_position/read-position";
import { decimal, plural } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { DiceRow } from "../_ui/die";
import { Field, Select, StatedForm } from "../_ui/form";
import { RankedMoves } from "../_ui/moves";
import { RuleSetTabs } from "../_ui/rule-set-tabs";
import { Shell } from "../_frame/shell";
import { TableHead } from "../_ui/table-head";
import { type PageProps, withQuery } from "../_web/paths";
import styles from "./advisor.module.css";

export default async function AdvisorPage({ searchParams }: PageProps): Promise<ReactNode> {
  const query = Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, String(value)]),
  );
  const rules = readRules(query.rules) ?? RULE_SETS[DEFAULT_RULES];
  const read = "dice" in query ? readPosition({ ...query, boxes: query }) : undefined;
  const problems = read && "problems" in read ? read.problems : [];
  const position = read && "position" in read ? read.position : undefined;
  const errors = Object.fromEntries(
    problems.map(({ field, category, cause }) => [
      category ?? (field === "dice" || field === "rollsLeft" ? field : ""),
      cause,
    ]),
  );

  return (
    <Shell title="Advisor">
      <div>
        <h1>Advisor</h1>
        <p className="muted">Playing with real dice? Enter what is on the table and get the best move.</p>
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
              label="Dice"
              placeholder="1 2 3 4 6"
              inputMode="numeric"
              autoComplete="off"
              required
            />
            <Select
              name="rollsLeft"
              label="Rolls left"
              options={[
                ["2", "2"],
                ["1", "1"],
                ["0", "0"],
              ]}
            />
          </div>
          <button className="primary">Get advice</button>
          <fieldset className={styles.fields}>
            <legend>
              Your card <small>Leave open boxes empty.</small>
            </legend>
            {rules.categories.map(({ id, name }) => (
              <Field
                key={id}
                name={id}
                label={name}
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
  const advice = advise(scope().context.coaches(rules.id), position);
  const chances = rules.categories.filter(({ id }) => id in advice.chances);
  return (
    <section className="paper stack">
      <h2>
        <DiceRow dice={position.dice} /> {plural(position.rollsLeft, "roll")} left
      </h2>
      <RankedMoves rules={rules} advice={advice} count={5} />
      <p>
        With perfect play from here, <strong>{decimal(advice.expectedRest)}</strong> more points on average,
        for a total of {decimal(cardTotal(rules, position.card) + advice.expectedRest)}
        {rules.joker && position.card[rules.fiveAlike] ? " plus any joker bonuses so far" : ""}.
      </p>
      {advice.options.length > 5 && (
        <details>
          <summary>All {advice.options.length} moves</summary>
          <RankedMoves rules={rules} advice={advice} />
        </details>
      )}
      {chances.length > 0 && (
        <table>
          <TableHead columns={["If you go all out for", "Chance this turn"]} />
          <tbody>
            {chances.map(({ id, name }) => (
              <tr key={id}>
                <td>{name}</td>
                <td>{decimal(100 * (advice.chances[id] ?? 0))}%</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
