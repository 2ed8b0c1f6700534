import { words } from "@/app/_web/visit";
import { highlightOfRoll, highlightsOfTurn } from "@/lib/core/rules/highlights";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/game-views/game-view";

/** What there is to cheer for in the visitor's dice, or else in their last turn. On one device, that is whoever played last. */
export function cheerFor({ me, rules: id, latest }: GameView): string {
  const { t, categoryName } = words();
  if (!me || me.out) return "";
  const rules = RULE_SETS[id];
  const dice = me.rolls.at(-1)?.dice;
  const moments = dice
    ? [highlightOfRoll(rules, me.card, dice) ?? []].flat()
    : highlightsOfTurn(rules, me.isYou ? me : (latest.at(-1)?.seat ?? me));
  return moments
    .map((moment) =>
      t(`moment.${moment}`, {
        category: categoryName(rules.fiveAlike),
        bonus: rules.upperBonus?.points ?? 0,
      }),
    )
    .join(" ");
}
