import { JOKER_BONUS, readPoints, type ReadPosition } from "@/app/_position/read-position";
import { words } from "@/app/_web/visit";
import { cardWords } from "@/app/games/[id]/_card/whole-card";
import { bonusPerJoker, payoutsOf } from "@/lib/core/rules/card";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { boxesOf } from "@/lib/words/board/card";
import type { AdvisorCardProps, AdvisorRow } from "./card";
import { type Question, THEIRS } from "./question";

/** The game's own card, with a column for the visitor and one for an opponent, as far as the address has filled them. */
export function cardOf(rules: RuleSet, query: Question["query"], answered?: ReadPosition): AdvisorCardProps {
  const { t } = words();
  const sides = [
    { prefix: "", name: t("daily.you"), sheet: answered?.own, emoji: "🙂", colour: 3 },
    { prefix: THEIRS, name: t("history.opponent"), sheet: answered?.rivals[0], emoji: "🆚", colour: 7 },
  ];
  const rows = boxesOf(words(), rules).flatMap((box): (AdvisorRow & { entry: string })[] => {
    const category = rules.categories.find(({ id }) => id === box.id);
    return category ? [{ box, entry: category.id, points: payoutsOf(category) }] : [];
  });
  const each = bonusPerJoker(rules);
  if (each > 0)
    rows.push({
      // The bonus for the upper boxes follows from them, so its row is free for the one that has to be told.
      box: {
        id: "bonus",
        name: t("card.joker"),
        short: t("card.jokerShort"),
        meaning: t("card.jokerMeaning", { points: each }),
        pays: each,
      },
      entry: JOKER_BONUS,
      points: rules.categories.map((_, count) => count * each),
    });

  return {
    rows,
    said: cardWords(),
    sides: sides.map(({ prefix, sheet, ...side }) => {
      const known: Partial<Record<string, number>> = { ...sheet?.card, [JOKER_BONUS]: sheet?.jokerBonus };
      return {
        ...side,
        role: "label",
        fields: rows.map(({ entry, box }) => ({
          name: prefix + entry,
          label: prefix ? t("advisor.onTheirCard", { cause: box.name }) : box.name,
          value: known[entry]?.toString() ?? readPoints(query[prefix + entry] ?? ""),
        })),
      };
    }),
  };
}
