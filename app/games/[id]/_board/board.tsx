import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { strong } from "@/app/_ui/tags";
import { words } from "@/app/_web/visit";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { type GameView, seatInPlay } from "@/lib/play/view";
import type { Headline } from "@/lib/words/headline";
import { Talk } from "../_talk/talk";
import { GameForm } from "../game-form";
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
  const { t, duration, inTimeZone } = words();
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
        {seat && <p>{t("board.round", { round: seat.turns.length + 1, rounds })}</p>}
        {seat?.dueAt && (
          <p data-wide>
            {t.rich("board.deadline", {
              strong,
              time: duration(seat.dueAt - game.now),
              moment: inTimeZone(seat.dueAt, "moment", timeZone),
            })}
          </p>
        )}
        {!isOver && (
          <p data-wide>
            {headline.news || (seat?.isMe ? t("board.goodLuck") : t("board.noTurns"))}
            {game.me?.isNudged && ` ${t("board.nudged")}`}
          </p>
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
            `. ${game.me && !game.me.out ? t("board.hiddenFromMe") : t("board.hiddenFromWatchers")}`}
        </small>
        <Commitment game={game} />
      </div>
    </div>
  );
}
