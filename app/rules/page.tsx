import type { ReactNode } from "react";
import { DEFAULT_RULES, RULE_SETS, type RuleSet } from "@/lib/core/rules/rule-sets";
import { expectedRest } from "@/lib/core/strategy/coach";
import { decimal } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { DiceRow } from "../_ui/die";
import { Shell } from "../_frame/shell";
import styles from "./rules.module.css";

export default function RulesPage(): ReactNode {
  return (
    <Shell title="How to play">
      <h1>How to play</h1>
      <section className="paper stack">
        <h2>A turn</h2>
        <ol className={styles.steps}>
          <li>
            <strong>Roll</strong> all five dice.
          </li>
          <li>
            <strong>Hold</strong> the ones you like by tapping them, and roll the rest, up to twice more. You
            may release a die that you held before.
          </li>
          <li>
            <strong>Score</strong> in one open category of your card, after any roll. Dice that do not fit it
            score 0, and it is closed all the same.
          </li>
        </ol>
        <p>
          One to eight players take turns until every card is full. The highest total wins, and equal totals
          share the place.
        </p>
        <p className="muted">On a keyboard, 1 to 5 hold a die and R rolls.</p>
      </section>
      {Object.values(RULE_SETS).map((rules) => (
        <Categories key={rules.id} rules={rules} />
      ))}
      <section className="paper stack">
        <h2>Pace and deadlines</h2>
        <p>
          <strong>In turn</strong>, play goes round the table. At your <strong>own pace</strong>, everyone
          fills their whole card whenever they like, and sees the others’ turns only for the rounds they have
          played themselves.
        </p>
        <p>
          If a game has a deadline and you miss it, your dice go into the open category that pays most, or 0
          goes into the first open one if you never rolled. Miss two in a row and you are out. Time that the
          server was down does not count.
        </p>
        <p>
          Without a deadline, the others may go on without you after 7 idle days. Whoever is out or resigns
          ranks last, and a last player left wins.
        </p>
      </section>
      <section className="paper stack">
        {" "}
        <h2>Four tips</h2>
        <ol className={styles.steps}>
          <li>Use the first rounds to put good scores into Ones to Sixes.</li>
          <li>When a turn brings Four of a Kind or a Yahtzee within reach, go for it.</li>
          <li>Think about the odds before you roll, and keep Chance for a turn that goes wrong.</li>
          <li>Take your straights early. It leaves you freer later on.</li>
        </ol>
      </section>
    </Shell>
  );
}

function Categories({ rules }: { rules: RuleSet }): ReactNode {
  const isVariation = rules.id !== DEFAULT_RULES && rules.categories === RULE_SETS[DEFAULT_RULES].categories;
  return (
    <section id={rules.id} className="paper stack">
      <h2>{rules.name}</h2>
      <p>{rules.summary}</p>
      <p className="muted">
        Perfect play averages {decimal(expectedRest(scope().context.coaches(rules.id), {}))} points.
      </p>
      {!isVariation && (
        <dl className={styles.categories}>
          {rules.categories.map(({ id, name, description, example, points }) => (
            <div key={id}>
              <dt>{name}</dt>
              <dd className="muted">{description}</dd>
              <dd>
                <DiceRow dice={example} />{" "}
                <b>
                  {points(example)}
                  <span className="spoken"> points</span>
                </b>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
