import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { startingAt } from "@/lib/core/rules/state";
import type { ReviewedRoll } from "@/lib/core/strategy/win/timeline";
import type { ReviewedSeat } from "@/lib/game-views/review";
import type { GameView } from "@/lib/game-views/game-view";
import { rollsOf } from "@/lib/words/board/news";
import { scoreValues } from "@/lib/words/headline";
import { TurnRolls } from "../turn-rolls";
import styles from "./review.module.css";
import { stepPath } from "./step";

export function Replay({
  game,
  seats,
  steps,
}: {
  game: GameView;
  steps: readonly ReviewedRoll[];
  seats: readonly ReviewedSeat[];
}): ReactNode {
  const { t, nameOf, signed } = words();
  const rounds = Math.max(...seats.map(({ review }) => review.turns.length));
  const inOrder = startingAt(game.seats, game.starter ?? 0).flatMap(({ number }) =>
    seats.filter(({ seat }) => seat.number === number),
  );
  return (
    rounds > 0 && (
      <section className={`paper ${styles.replay}`}>
        <h2>{t("review.turnByTurn")}</h2>
        <small>{t("review.underlined")}</small>
        {Array.from({ length: rounds }, (_, round) => (
          <details key={round} open={round === 0}>
            <summary>{t("review.round", { round: round + 1 })}</summary>
            {inOrder.map(({ seat, review }) => {
              const played = review.turns[round];
              const first = steps.find((step) => step.seat === seat.number && step.round === round);
              return (
                played && (
                  <div key={seat.number}>
                    <TurnRolls
                      rolls={rollsOf(words(), played.turn.rolls)}
                      caption={t("review.turn", {
                        name: nameOf(seat),
                        ...scoreValues(words(), game.rules, played.turn),
                      })}
                    />
                    <small>
                      {t("review.turnSplit", { luck: signed(played.luck), choices: signed(-played.cost) })}
                    </small>
                    {first && (
                      <a className="quiet" href={stepPath(game, first)}>
                        {t("review.stepThrough")}
                      </a>
                    )}
                  </div>
                )
              );
            })}
          </details>
        ))}
      </section>
    )
  );
}
