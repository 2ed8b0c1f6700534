import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { scoreValues, whoIs } from "@/lib/words/headline";
import styles from "./latest-turns.module.css";
import { TurnRolls } from "./turn-rolls";

/** What the others did since the visitor's last turn. Where there are more than fit on `lines`, each is only its dice. */
export function LatestTurns({ game: { latest }, lines = 4 }: { game: GameView; lines?: number }): ReactNode {
  const { t } = words();
  return (
    <ul
      className={styles.latest}
      data-each={latest.length === 1 ? "all-rolls" : latest.length > lines ? "dice" : "line"}
    >
      {latest.map(({ seat, turn }) => (
        <li key={seat.number} data-missed={turn.score.missed}>
          <Avatar player={seat} />
          <Named
            text={t(turn.score.missed ? "headline.scored" : "board.turn", {
              ...whoIs(words(), seat),
              ...scoreValues(words(), turn),
            })}
            players={[seat]}
          />
          {!turn.score.missed && (
            <>
              <TurnRolls rolls={latest.length === 1 ? turn.rolls : turn.rolls.slice(-1)} />
              <b aria-hidden>{turn.score.points + turn.bonus}</b>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
