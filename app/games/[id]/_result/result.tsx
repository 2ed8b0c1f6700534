import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { KeepGames } from "@/app/_guest/keep";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { PlayerName } from "@/app/_ui/player-name";
import { ShareLink } from "@/app/_ui/share-link";
import { ToldNotices } from "@/app/_ui/told";
import { dayPath, gamePath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { reviewGame } from "@/lib/game-views/review";
import type { GameView } from "@/lib/game-views/game-view";
import { sitterOf } from "@/lib/words/board/card";
import { cheerFor, newsOf } from "@/lib/words/board/news";
import type { Headline } from "@/lib/words/headline";
import { wordVerdict } from "@/lib/words/verdict";
import { moveAction } from "../_board/actions";
import { rematchAction } from "../_board/seat-actions";
import { WholeCard } from "../_card/whole-card";
import { Cheer } from "../_effects/cheer";
import { Talk } from "../_talk/talk";
import { GameForm } from "../game-form";
import { LeagueLink } from "../league-link";
import { LuckyPhrase } from "../lucky-phrase";
import { NewsList } from "../news-list";
import { Commitment, wordTerms } from "../terms";
import { Lead } from "./lead";
import styles from "./result.module.css";

interface Props {
  readonly game: GameView;
  readonly headline: Headline;
  readonly nextGame?: string;
}

export async function GameResult({ game, headline, nextGame }: Props): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer, origin } = await visit();
  const review = await reviewGame(context, viewer, game.id);
  const decider = isRefusal(review) ? undefined : review.decider;
  const winners = game.seats.filter((seat) => seat.rank === 1);
  const { hasWon } = game;
  const cheer = [game.isPersonalBest && t("moment.best"), cheerFor(words(), game)].filter(Boolean).join(" ");
  const path = gamePath(game.id);

  return (
    <div id="turn" className={styles.result}>
      <div className="stack">
        <div className={styles.winner}>
          <div>
            {winners.map((seat) => (
              <Avatar key={seat.number} player={seat} />
            ))}
          </div>
          <h1 tabIndex={-1} data-mine={hasWon || undefined}>
            <Named text={headline.main} players={winners} />
            <span className="spoken">: </span>
            <small>{headline.detail}</small>
          </h1>
          {(hasWon || cheer) && <Cheer text={cheer} />}
          {decider && (
            <p>
              <Named text={wordVerdict(words(), decider)} players={game.seats} />
            </p>
          )}
          <NewsList
            news={newsOf(words(), { ...game, departed: [] })}
            players={game.seats.map((seat) => sitterOf(words(), seat))}
            isBrief
          />
        </div>
        <Notice />
        <ToldNotices told={game.told} />
        {game.rematchId &&
          (game.playsAgainAtOnce ? (
            <a className="notice" href={gamePath(game.rematchId)}>
              {t("table.playingAgain")}
            </a>
          ) : (
            <p className="notice">{t("standings.hasRematch")}</p>
          ))}
        <div className={styles.actions}>
          {nextGame && (
            <a className="primary" href={gamePath(nextGame)} data-next>
              {t("board.nextGame")}
            </a>
          )}
          {game.dayPlayed && (
            <a className={nextGame ? "button" : "primary"} href={dayPath(game.dayPlayed.day)}>
              {t("daily.compare")}
            </a>
          )}
          {game.canRematch && (
            <GameForm gameId={game.id} action={rematchAction}>
              <LuckyPhrase />
              <button className={nextGame ? "button" : "primary"}>
                {game.playsAgainAtOnce ? t("table.again") : t("standings.rematch")}
              </button>
            </GameForm>
          )}
          {game.canUndo && (
            <GameForm gameId={game.id} action={moveAction}>
              <input type="hidden" name="moveCount" value={game.moveCount} />
              <button className="button" name="undo" value="yes">
                {t("pad.undo")}
              </button>
            </GameForm>
          )}
          {game.canShareResult && (
            <details className={styles.share}>
              <summary className="button">{t("share.share")}</summary>
              <div className="paper stack">
                <ShareLink link={origin + path} label={t("share.result")} title={t("share.resultTitle")} />
              </div>
            </details>
          )}
        </div>
        <LeagueLink game={game} />
        <Standings game={game} />
        {game.me?.role === "guest" && <KeepGames next={path} />}
        <Lead game={game} />
      </div>
      <div className="stack">
        <WholeCard game={game} />
        <Talk game={game} />
        <div className="row">
          {game.commitment && (
            <a className="button" href={`${path}/verify`}>
              {t("standings.verify")}
            </a>
          )}
          <a className="button" href="/games/new">
            {t("newGame.title")}
          </a>
        </div>
        <small>{wordTerms(game)}</small>
        <Commitment game={game} />
      </div>
    </div>
  );
}

function Standings({ game }: { game: GameView }): ReactNode {
  const { t, ordinal, signed } = words();
  return (
    <section className="paper stack">
      <h2>{t("standings.title")}</h2>
      <ol className={styles.standings}>
        {game.seats
          .toSorted((a, b) => a.rank - b.rank)
          .map((seat) => {
            const change = game.ratingChanges?.[seat.number];
            return (
              <li key={seat.number}>
                <small>{ordinal(seat.rank)}</small> <Avatar player={seat} />
                <span>
                  <PlayerName seat={seat} /> {seat.out && <small>{t(`out.${seat.out}`)}</small>}{" "}
                  {typeof change === "number" && (
                    <small>{t("standings.rating", { change: signed(change, 0) })}</small>
                  )}
                </span>{" "}
                <b>{seat.total}</b>
              </li>
            );
          })}
      </ol>
      {game.ratingChanges?.length === 0 && (
        <p>
          {t("standings.counting")}{" "}
          <a className="without-script" href={gamePath(game.id)}>
            {t("standings.check")}
          </a>
        </p>
      )}
      {game.canReview && (
        <a className="button" href={`${gamePath(game.id)}/review`}>
          {t("standings.review")}
        </a>
      )}
    </section>
  );
}
