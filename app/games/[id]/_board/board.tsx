import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { RULE_SETS } from "@/lib/game/rules";
import type { GameView } from "@/lib/play/view";
import { GameForm } from "../game-form";
import { type Headline, seatInPlay } from "../headline";
import { Commitment, termsOf } from "../terms";
import { moveAction } from "./actions";
import styles from "./board.module.css";
import { LatestTurns } from "./latest-turns";
import { Scorecard } from "./scorecard";
import { Standings } from "./standings";
import { Tray } from "./tray";

export function Board({
  game,
  headline,
  nextGame,
}: {
  game: GameView;
  headline: Headline;
  nextGame?: string;
}): ReactNode {
  const isOver = game.status === "finished";
  const seat = seatInPlay(game);
  const rounds = RULE_SETS[game.rules].categories.length;
  return (
    <div id="turn" className={styles.board}>
      <div className={styles.heading}>
        <h1 tabIndex={-1} data-mine={game.me?.isToMove || undefined}>
          {headline.main}
          <span className="spoken">: </span>
          <small>{headline.detail}</small>
        </h1>
        {seat && <p>{`Round ${seat.turns.length + 1} of ${rounds}`}</p>}
        {!isOver && <p>{headline.news || (seat?.isMe ? "You start. Good luck!" : "No turns played yet.")}</p>}
      </div>
      {isOver ? (
        <>
          <div className="stack">
            <Notice />
            <Standings game={game} nextGame={nextGame} />
          </div>
          <Scorecard game={game} />
        </>
      ) : (
        <GameForm gameId={game.id} action={moveAction}>
          {game.me && <input type="hidden" name="moveCount" value={game.me.moveCount} />}
          <Tray game={game} seat={seat} nextGame={nextGame} />
          <Scorecard game={game} />
        </GameForm>
      )}
      <div className="stack">
        {!isOver && <LatestTurns game={game} />}
        <small>{termsOf(game).join(" · ")}</small>
        <Commitment game={game} />
      </div>
    </div>
  );
}
