import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import { scoreValues, whoIs } from "@/lib/words/headline";
import { TurnRolls } from "../turn-rolls";

export function LatestTurns({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  return (
    game.latest.length > 0 && (
      <section className="stack">
        <h2>{t("board.rollByRoll")}</h2>
        {game.latest.map(({ seat, turn }) => (
          <TurnRolls
            key={seat.number}
            rolls={turn.rolls}
            caption={t("board.turn", { ...whoIs(words(), seat), ...scoreValues(words(), turn) })}
          />
        ))}
      </section>
    )
  );
}
