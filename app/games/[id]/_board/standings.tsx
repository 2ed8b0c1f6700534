import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import { GameForm } from "../game-form";
import { LuckyPhrase } from "../lucky-phrase";
import { PlayerName } from "../player-name";
import { rematchAction } from "./seat-actions";
import styles from "./standings.module.css";

export function Standings({ game, nextGame }: { game: GameView; nextGame?: string }): ReactNode {
  const { t, ordinal } = words();
  return (
    <>
      <section className="paper stack">
        <h2>{t("standings.title")}</h2>
        <ol className={styles.standings}>
          {game.seats
            .toSorted((a, b) => a.rank - b.rank)
            .map((seat) => (
              <li key={seat.number} data-rank={seat.rank}>
                <span>{ordinal(seat.rank)}</span>{" "}
                <span>
                  <PlayerName seat={seat} />
                  {seat.out && <small> {t(`out.${seat.out}`)}</small>}
                  {ratingChange(game, seat.number)}
                </span>{" "}
                <b>{seat.total}</b>
              </li>
            ))}
        </ol>
        {game.ratingChanges?.length === 0 && (
          <p>
            {t("standings.counting")}{" "}
            <a className="without-script" href={gamePath(game.id)}>
              {t("standings.check")}
            </a>
          </p>
        )}
        {game.hasRematch && <p>{t("standings.hasRematch")}</p>}
        <a className="button" href={`${gamePath(game.id)}/review`}>
          {t("standings.review")}
        </a>
      </section>
      <div className="row">
        {nextGame && (
          <a className="primary" href={gamePath(nextGame)} data-next>
            {t("board.nextGame")}
          </a>
        )}
        {game.me && (
          <GameForm gameId={game.id} action={rematchAction}>
            <LuckyPhrase />
            <button className={nextGame ? "button" : "primary"}>{t("standings.rematch")}</button>
          </GameForm>
        )}
        <a className="button" href={`${gamePath(game.id)}/verify`}>
          {t("standings.verify")}
        </a>
        <a className="button" href="/games/new">
          {t("newGame.title")}
        </a>
      </div>
    </>
  );
}

function ratingChange(game: GameView, seat: number): ReactNode {
  const { t, signed } = words();
  const change = game.ratingChanges?.[seat];
  return typeof change === "number" && <small> {t("standings.rating", { change: signed(change, 0) })}</small>;
}
