import type { ReactNode } from "react";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import type { Advice } from "@/lib/core/strategy/advice";
import { type Choice, SAME_WORTH } from "@/lib/core/strategy/coach";
import { words } from "../_web/visit";
import { DiceRow } from "./die";
import { TableHead } from "./table-head";

export function ChoiceText({
  choice,
  rules,
  points,
}: {
  choice: Choice;
  rules: RuleSetId;
  points?: number;
}): ReactNode {
  const { t, categoryName } = words();
  if ("category" in choice) {
    const category = categoryName(choice.category, rules);
    return points === undefined ? t("move.scoreIn", { category }) : t("move.score", { category, points });
  }
  return choice.keep.length > 0
    ? t.rich("move.hold", { dice: () => <DiceRow dice={choice.keep} /> })
    : t("move.rollAll");
}

/** Advice with the rules that name its boxes. */
export type AdviceUnder = Advice & { readonly rules: RuleSetId };

export function RankedMoves({ advice, count }: { advice: AdviceUnder; count?: number }): ReactNode {
  const { t, decimal } = words();
  return (
    <table>
      <TableHead columns={[t("move.move"), t("move.givenUp")]} />
      <tbody>
        {advice.options.slice(0, count).map((move, index) => (
          <tr key={index}>
            <td>
              <AdvisedMove advice={advice} choice={move} />
            </td>
            <td>
              {move.givesUp < SAME_WORTH ? <strong>{t("move.best")}</strong> : decimal(move.givesUp, 2)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The move to make, with what it pays if it scores. */
export function AdvisedMove({ advice, choice }: { advice: AdviceUnder; choice: Choice }): ReactNode {
  return (
    <ChoiceText
      choice={choice}
      rules={advice.rules}
      points={"category" in choice ? advice.points[choice.category] : undefined}
    />
  );
}
