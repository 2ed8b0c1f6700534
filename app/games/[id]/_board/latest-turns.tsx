import type { ReactNode } from "react";
import { TurnRolls } from "../turn-rolls";
import type { GameView } from "@/lib/play/view";
import { nameOf, wordScore } from "@/lib/words/headline";

export function LatestTurns({ game }: { game: GameView }): ReactNode {
  return (
    game.latest.length > 0 && (
      <section className="stack">
        <h2>Roll by roll</h2>
        {game.latest.map(({ seat, turn }) => (
          <TurnRolls
            key={seat.number}
            rolls={turn.rolls}
            caption={`${nameOf(seat)}: ${wordScore(game, turn)}`}
          />
        ))}
      </section>
    )
  );
}
