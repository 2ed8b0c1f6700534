import type { Explanation } from "@/lib/core/practice/explanation";
import type { CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import { simpleOdds } from "@/lib/core/strategy/reason";
import type { Words } from "./words";

/** Empty where there is no more to say than the move itself. What speaks for a wrong score would sound like praise. */
export function wordExplanation(
  { t, categoryName }: Words,
  rules: RuleSetId,
  why: Explanation | undefined,
  isRight: boolean,
): string {
  if (!why || why.kind === "fresh-start") return "";
  const name = (id: CategoryId): string => categoryName(id, rules);
  const category = name(why.category);
  if (why.kind === "safe") return t("practice.why.safe", { category });
  if (why.kind !== "score") {
    const odds = t(`practice.why.${why.kind}`, {
      category,
      count: "count" in why ? why.count : 0,
      ...simpleOdds(why.chance),
    });
    return why.keeps ? `${t("practice.why.safe", { category: name(why.keeps) })} ${odds}` : odds;
  }
  const { gains, saves } = why;
  const sentences = [
    gains && t("practice.why.gains", { points: gains.points }),
    gains?.outweighs &&
      t("practice.why.outweighs", {
        category,
        other: name(gains.outweighs.category),
        points: Math.round(gains.outweighs.points),
      }),
    saves &&
      t("practice.why.saves", {
        category: name(saves.category),
        other: category,
        points: Math.round(saves.points),
      }),
  ];
  return isRight ? sentences.filter(Boolean).join(" ") : "";
}
