import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/play/view";
import { duration, inTimeZone } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { Talk } from "../_talk/talk";
import { GameForm } from "../game-form";
import { type Headline, seatInPlay } from "@/lib/words/headline";
import { Commitment, termsOf } from "../terms";
import { moveAction } from "./actions";
import styles from "./board.module.css";
import { LatestTurns } from "./latest-turns";
import { Scorecard } from "./scorecard";
import { SeatControls } from "./seat-controls";
import { Standings } from "./standings";
import { Tray } from "./tray";

export function Board({
  game,
  headline,
  nextGame,
  timeZone,
}: {
  game: GameView;
  headline: Headline;
  nextGame?: string;
  timeZone?: string;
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
        {seat?.dueAt && (
          <p data-wide>
            <strong>{duration(seat.dueAt - scope().context.now())} left</strong>, until{" "}
            {inTimeZone(seat.dueAt, "moment", timeZone)}
          </p>
        )}
        {!isOver && (
          <p
            data-wide
          >{`${headline.news || (seat?.isMe ? "Good luck!" : "No turns to show yet.")}${game.me?.isNudged ? " You were nudged." : ""}`}</p>
        )}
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
        <Talk game={game} />
        {!isOver && game.me && <SeatControls game={game} me={game.me} />}
        <small>
          {termsOf(game).join(" · ")}
          {game.pace === "own-pace" &&
            !isOver &&
            `. The others’ turns show only for the rounds that ${game.me && !game.me.out ? "you have" : "everyone has"} played.`}
        </small>
        <Commitment game={game} />
      </div>
    </div>
  );
}
