import type { Face } from "@/lib/core/rules/dice";
import { simpleOdds } from "@/lib/core/strategy/reason";
import type { Hint } from "@/lib/game-views/coaching";
import type { Words } from "./words";

/** The words before the dice to hold, those dice, and the words after them. */
export type WordedMove = readonly [before: string, dice?: readonly Face[], after?: string];

export function wordBestMove({ t, categoryName }: Words, hint: Hint): WordedMove {
  const { best } = hint.win ?? hint;
  if ("category" in best)
    return [
      t("move.score", {
        category: categoryName(best.category, hint.rules),
        points: hint.points[best.category] ?? 0,
      }),
    ];
  if (best.keep.length === 0) return [t("move.rollAll")];
  const [before = "", after] = t.markup("move.hold", { dice: () => "\n" }).split("\n");
  return [before, best.keep, after];
}

export function wordReason(
  { t, categoryName }: Words,
  { reason, rules }: Pick<Hint, "reason" | "rules">,
): string {
  const why = t(`hint.${reason.kind}`, {
    ...("category" in reason && { category: categoryName(reason.category, rules) }),
    ...("chance" in reason && simpleOdds(reason.chance)),
  });
  return "isGamble" in reason ? t("hint.gamble", { why }) : why;
}
