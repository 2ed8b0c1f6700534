import type { ReactNode } from "react";
import { startingAt } from "@/lib/core/rules/state";
import type { ReviewedSeat } from "@/lib/play/coaching";
import { wordScore } from "@/lib/words/headline";
import type { GameView } from "@/lib/play/view";
import { signed } from "@/lib/words/format";
import { TurnRolls } from "../turn-rolls";
import styles from "./review.module.css";

export function Replay({ game, seats }: { game: GameView; seats: readonly ReviewedSeat[] }): ReactNode {
  const rounds = Math.max(...seats.map(({ review }) => review.turns.length));
  const inOrder = startingAt(seats, game.starter ?? 0);
  return (
    rounds > 0 && (
      <section className={`paper ${styles.replay}`}>
        <h2>Turn by turn</h2>
        <small>Underlined dice were held for the next roll.</small>
        {Array.from({ length: rounds }, (_, round) => (
          <details key={round} open={round === 0}>
            <summary>Round {round + 1}</summary>
            {inOrder.map(({ seat, review }) => {
              const played = review.turns[round];
              return (
                played && (
                  <div key={seat.number}>
                    <TurnRolls
                      rolls={played.turn.rolls}
                      caption={`${seat.name}: ${wordScore(game, played.turn)}${played.turn.score.missed ? " (out of time)" : ""}`}
                    />
                    <small>{`Luck ${signed(played.luck)}, choices ${signed(-played.cost)}`}</small>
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
