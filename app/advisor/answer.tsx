import type { ReactNode } from "react";
import { ReloadSoon } from "@/app/_live/reload-soon";
import type { AdviceUnder } from "@/app/_ui/moves";
import { bonusPerJoker, cardTotal, choicesFor } from "@/lib/core/rules/card";
import { priceOfWin } from "@/lib/core/strategy/advice";
import { chanceWithJokers } from "@/lib/core/strategy/joker-chances";
import { adviceOn } from "@/lib/game-views/coaching";
import { wordChance } from "@/lib/words/chance";
import { wordJoker } from "@/lib/words/joker";
import type { ReadPosition } from "../_position/read-position";
import { DiceRow } from "../_ui/die";
import { AdvisedMove, RankedMoves } from "../_ui/moves";
import { TableHead } from "../_ui/table-head";
import { strong } from "../_ui/tags";
import { publicContext, words } from "../_web/visit";

export async function Answer({ rules, position, own, rivals }: ReadPosition): Promise<ReactNode> {
  const { t, decimal, categoryName, percent } = words();
  const context = publicContext();
  if (!context.workers.isCoachReady(rules.id))
    return (
      <section id="advice" className="paper">
        <p role="status">{t("refusal.coach-thinking")}</p>
        <ReloadSoon />
      </section>
    );
  const advice = { ...(await adviceOn(context, rules.id, position, rivals, own)), rules: rules.id };
  const { joker } = choicesFor(rules, position.card, position.dice);
  const [best] = advice.options;
  const chances = rules.categories.filter(({ id }) => id in advice.chances);
  return (
    <section id="advice" className="paper stack">
      <h2>
        <DiceRow dice={position.dice} /> {t("common.rollsLeft", { left: position.rollsLeft })}
      </h2>
      {joker && <p>{wordJoker(words(), rules.id, joker)}</p>}
      {advice.win ? (
        <ForTheWin advice={advice} />
      ) : (
        best && (
          <p className="notice">
            <strong>
              <AdvisedMove advice={advice} choice={best} />
            </strong>
          </p>
        )
      )}
      <RankedMoves advice={advice} count={5} />
      <p>
        {t.rich("advisor.expected", {
          strong,
          rest: decimal(advice.expectedRest),
          total: decimal(cardTotal(rules, position.card) + (own.jokerBonus ?? 0) + advice.expectedRest),
          jokers:
            bonusPerJoker(rules) > 0 && position.card[rules.fiveAlike] && own.jokerBonus === undefined
              ? "yes"
              : "no",
        })}
      </p>
      {advice.options.length > 5 && (
        <details className="folded">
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
                <td>{categoryName(id, rules.id)}</td>
                <td>{percent(chanceWithJokers(rules, position, id), 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function ForTheWin({ advice }: { advice: AdviceUnder }): ReactNode {
  const { t, decimal } = words();
  const { win } = advice;
  const price = priceOfWin(advice);
  return (
    win && (
      <div className="notice">
        <p>
          {t.rich("advisor.toWin", {
            move: () => (
              <strong>
                <AdvisedMove advice={advice} choice={win.best} />
              </strong>
            ),
          })}
        </p>
        <p>
          {t("advisor.winChance", { chance: wordChance(words(), win.chance, win.exact) })}{" "}
          {price ? t("win.price", { points: decimal(price, 2) }) : t("advisor.agree")}
        </p>
      </div>
    )
  );
}
