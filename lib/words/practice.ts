import type { Explanation } from "@/lib/core/practice/explanation";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { simpleOdds } from "@/lib/core/strategy/reason";
import type { Words } from "./words";

/** Nothing where there is no more to say than the move itself. */
export function wordExplanation(
  { t, categoryName }: Words,
  rules: RuleSetId,
  why: Explanation | undefined,
): string | undefined {
  if (!why || why.kind === "fresh-start") return undefined;
  if (why.kind === "score")
    return (
      why.saves &&
      t("practice.why.saves", {
        category: categoryName(why.saves.category, rules),
        other: categoryName(why.category, rules),
        points: Math.round(why.saves.points),
      })
    );
  return t(`practice.why.${why.kind}`, {
    category: categoryName(why.category, rules),
    ...("count" in why && { count: why.count }),
    ...("chance" in why && simpleOdds(why.chance)),
  });
}
