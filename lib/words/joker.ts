import type { Joker, RuleSetId } from "@/lib/core/rules/rule-set";
import type { Words } from "./words";

/** That five alike are a joker, and why it can go only where it can. */
export function wordJoker(
  { t, listOf, categoryName }: Words,
  rules: RuleSetId,
  { bonus, reason, options }: Joker,
): string {
  const category = listOf(options.map(({ category }) => categoryName(category, rules)));
  return `${t("joker.title", { bonus })} ${t(`joker.${reason}`, { category })}`;
}
