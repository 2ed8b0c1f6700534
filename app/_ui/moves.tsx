import type { ReactNode } from "react";
import { categoryName } from "@/lib/core/rules/card";
import type { RuleSet } from "@/lib/core/rules/rule-sets";
import type { Advice } from "@/lib/core/strategy/advice";
import { type Choice, SAME_WORTH } from "@/lib/core/strategy/coach";
import { decimal } from "@/lib/words/format";
import { DiceRow } from "./die";
import { TableHead } from "./table-head";

export function ChoiceText({
  rules,
  choice,
  points,
}: {
  rules: RuleSet;
  choice: Choice;
  points?: number;
}): ReactNode {
  if ("category" in choice)
    return `Score ${points === undefined ? "" : `${points} `}in ${categoryName(rules, choice.category)}`;
  return choice.keep.length > 0 ? (
    <>
      Hold <DiceRow dice={choice.keep} />
    </>
  ) : (
    "Roll all five"
  );
}

export function RankedMoves({
  rules,
  advice,
  count,
}: {
  rules: RuleSet;
  advice: Advice;
  count?: number;
}): ReactNode {
  return (
    <table>
      <TableHead columns={["Move", "Points given up"]} />
      <tbody>
        {advice.options.slice(0, count).map((move, index) => (
          <tr key={index}>
            <td>
              <ChoiceText
                rules={rules}
                choice={move}
                points={"category" in move ? advice.points[move.category] : undefined}
              />
            </td>
            <td>{move.givesUp < SAME_WORTH ? <strong>Best</strong> : decimal(move.givesUp, 2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
