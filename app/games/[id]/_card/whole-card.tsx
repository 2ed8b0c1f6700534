import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/game-views/game-view";
import { boxesOf, scoresOf, sitterOf } from "@/lib/words/board/card";
import { CardTable, type CardWords } from "./card-table";

export function cardWords(canCorrect = false): CardWords {
  const { t } = words();
  return {
    corner: t("card.category"),
    total: t("card.total"),
    joker: t("card.joker"),
    correct: canCorrect ? t("pad.correct") : undefined,
  };
}

/** Everyone's cards in one table, to read and not to play on. The column that is `marked` is the visitor's own, unless another is named. */
export function WholeCard({
  game,
  marked,
  canCorrect,
  isStill,
}: {
  game: GameView;
  marked?: number;
  canCorrect?: boolean;
  /** Nothing in it answers a tap. */
  isStill?: boolean;
}): ReactNode {
  return (
    <section className="paper card whole" aria-label={words().t("card.label")} data-seats={game.seats.length}>
      <CardTable
        boxes={boxesOf(words(), ruleSetOf(game.rules)).map((box) =>
          isStill ? { ...box, meaning: undefined } : box,
        )}
        columns={game.seats.map((seat) => ({
          ...sitterOf(words(), seat),
          ...scoresOf(game, seat),
          isOut: seat.out && true,
          isToMove: (seat.number === marked && seat.isToMove) || undefined,
          isMine: marked === undefined ? seat.isYou : seat.number === marked,
        }))}
        hasTotal
        said={cardWords(canCorrect)}
      />
    </section>
  );
}
