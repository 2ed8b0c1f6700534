import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/game-views/game-view";
import { boxesOf, scoresOf, sitterOf } from "@/lib/words/board/card";
import { CardTable, type CardWords } from "./card-table";

export function cardWords(): CardWords {
  const { t } = words();
  return { corner: t("card.category"), total: t("card.total"), joker: t("card.joker") };
}

/** Everyone's cards in one table, to read and not to play on. The column that is `marked` is the visitor's own, unless another is named. */
export function WholeCard({ game, marked }: { game: GameView; marked?: number }): ReactNode {
  return (
    <section className="paper card whole" aria-label={words().t("card.label")} data-seats={game.seats.length}>
      <CardTable
        boxes={boxesOf(words(), ruleSetOf(game.rules))}
        columns={game.seats.map((seat) => ({
          ...sitterOf(words(), seat),
          ...scoresOf(game, seat),
          isOut: seat.out && true,
          isMine: marked === undefined ? seat.isYou : seat.number === marked,
        }))}
        hasTotal
        said={cardWords()}
      />
    </section>
  );
}
