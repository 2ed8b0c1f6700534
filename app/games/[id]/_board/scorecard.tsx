import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { choicesFor, upperBonus, upperTotal } from "@/lib/core/rules/card";
import type { Category, RuleSet } from "@/lib/core/rules/rule-set";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { jokerBonus, startingAt } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/play/view";
import { type Box, CardTable, type Row } from "./card-table";

export function Scorecard({ game }: { game: GameView }): ReactNode {
  const { t, categoryName, nameOf } = words();
  const rules = RULE_SETS[game.rules];
  const { me } = game;
  // The visitor's column comes first, so that on a phone it is never the one scrolled out of sight.
  const seats = startingAt(game.seats, me?.number ?? 0);
  const dice = me?.isToMove ? me.rolls.at(-1)?.dice : undefined;
  const options = me && dice ? choicesFor(rules, me.card, dice).options : [];

  const rowOf = ({ id }: Category): Row => [id, categoryName(id), seats.map(({ card }) => card[id] ?? null)];
  const upper = rules.categories.filter(({ face }) => face).map(rowOf);
  const lower = rules.categories.filter(({ face }) => !face).map(rowOf);
  if (rules.upperBonus)
    upper.push([
      "bonus",
      t("card.bonus", { at: rules.upperBonus.at }),
      seats.map((seat) => bonusProgress(rules, seat)),
    ]);
  if (rules.joker) lower.push(["joker", t("card.joker"), seats.map((seat) => jokerBonus(seat) || null)]);

  return (
    <CardTable
      columns={seats.map(({ out, total, isToMove, turns, ...player }) => ({
        name: nameOf(player),
        isToMove,
        standing: out ? t("card.out") : total,
        latest: game.status === "playing" ? turns.at(-1)?.score.category : undefined,
      }))}
      sections={[upper, lower]}
      total={["total", t("card.total"), seats.map(({ total }) => total)]}
      isMyTurn={me?.isToMove ?? false}
      offers={Object.fromEntries(
        options.map(({ category, points }) => [
          category,
          [points, t("card.offer", { category: categoryName(category), points })] as const,
        ]),
      )}
      label={t("card.label")}
      corner={t("card.category")}
    />
  );
}

/** The bonus once it is won or lost, and until then how far there is to go. */
function bonusProgress(rules: RuleSet, { card }: SeatView): Box {
  const bonus = upperBonus(rules, card);
  const isSettled = bonus > 0 || rules.categories.every(({ id, face }) => !face || id in card);
  return isSettled ? bonus : `${upperTotal(rules, card)}/${rules.upperBonus?.at ?? 0}`;
}
