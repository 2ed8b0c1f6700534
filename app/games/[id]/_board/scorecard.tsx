import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { choicesFor, openCategories, upperBonus, upperTotal } from "@/lib/core/rules/card";
import type { Category, RuleSet, ScoreOption } from "@/lib/core/rules/rule-set";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { jokerBonus, startingAt } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import { type Box, CardTable, type Offer, type Row } from "./card-table";

/** The visitor's column comes first, so that it is never the one out of sight. */
export function columnsOf(game: GameView): SeatView[] {
  return startingAt(game.seats, game.me?.number ?? 0);
}

export function Scorecard({ game }: { game: GameView }): ReactNode {
  const { t, categoryName, nameOf } = words();
  const rules = RULE_SETS[game.rules];
  const { me } = game;
  const seats = columnsOf(game);
  const dice = me?.isToMove ? me.rolls.at(-1)?.dice : undefined;
  const options = me && dice ? choicesFor(rules, me.card, dice).options : [];
  const blanks = me && game.hasRealDice && !dice ? openCategories(rules, me.card) : [];

  const rowOf = ({ id, scoring, face }: Category): Row => [
    id,
    categoryName(id),
    seats.map(({ card }) => card[id] ?? null),
    t(`scoring.${scoring}`, { face: face ?? 0 }),
  ];
  const offerOf = ({ category, points }: ScoreOption): Offer => {
    const label = t("card.offer", { category: categoryName(category), points });
    return game.needsConfirming.includes(category) ? [points, label, true] : [points, label];
  };
  const upper = rules.categories.filter(({ face }) => face).map(rowOf);
  const lower = rules.categories.filter(({ face }) => !face).map(rowOf);
  if (rules.upperBonus)
    upper.push([
      "bonus",
      t("card.bonus", { at: rules.upperBonus.at }),
      seats.map((seat) => bonusProgress(rules, seat)),
    ]);
  if (seats.some((seat) => jokerBonus(seat) > 0))
    upper.push(["joker", t("card.joker"), seats.map((seat) => jokerBonus(seat) || null)]);

  return (
    <CardTable
      columns={seats.map((seat) => ({
        name: nameOf(seat),
        colour: seat.colour,
        isToMove: seat.isToMove,
        latest: game.status === "playing" ? seat.turns.at(-1)?.score.category : undefined,
      }))}
      sections={[upper, lower]}
      total={["total", t("card.total"), seats.map(({ total }) => total)]}
      isMyTurn={me?.isToMove ?? false}
      offers={Object.fromEntries([
        ...blanks.map(({ id }): [string, Offer] => [
          id,
          [null, t("pad.open", { category: categoryName(id) })],
        ]),
        ...options.map((option): [string, Offer] => [option.category, offerOf(option)]),
      ])}
      label={t("card.label")}
      corner={t("card.category")}
    />
  );
}

/** The bonus once it is won or lost, and until then how far there is to go. */
function bonusProgress(rules: RuleSet, { card }: SeatView): Box {
  const bonus = upperBonus(rules, card);
  const isSettled = bonus > 0 || rules.categories.every(({ id, face }) => !face || id in card);
  return isSettled ? bonus : [upperTotal(rules, card), rules.upperBonus?.at ?? 0];
}
