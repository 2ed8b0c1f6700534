import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import { OUT_WORDS } from "@/lib/words/headline";
import type { GameView } from "@/lib/play/view";
import { ordinal, signed } from "@/lib/words/format";
import { GameForm } from "../game-form";
import { LuckyPhrase } from "../lucky-phrase";
import { PlayerName } from "../player-name";
import { rematchAction } from "./seat-actions";
import styles from "./standings.module.css";

export function Standings({ game, nextGame }: { game: GameView; nextGame?: string }): ReactNode {
  return (
    <>
      <section className="paper stack">
        <h2>Standings</h2>
        <ol className={styles.standings}>
          {game.seats
            .toSorted((a, b) => a.rank - b.rank)
            .map((seat) => (
              <li key={seat.number} data-rank={seat.rank}>
                <span>{ordinal(seat.rank)}</span>{" "}
                <span>
                  <PlayerName seat={seat} />
                  {seat.out && <small> {OUT_WORDS[seat.out]}</small>}
                  {ratingChange(game, seat.number)}
                </span>{" "}
                <b>{seat.total}</b>
              </li>
            ))}
        </ol>
        {game.ratingChanges?.length === 0 && (
          <p>
            Ratings are being worked out.{" "}
            <a className="without-script" href={gamePath(game.id)}>
              Check again
            </a>
          </p>
        )}
        {game.hasRematch && <p>There is a rematch. Press Rematch to go to it.</p>}
        <a className="button" href={`${gamePath(game.id)}/review`}>
          Review: luck or skill?
        </a>
      </section>
      <div className="row">
        {nextGame && (
          <a className="primary" href={gamePath(nextGame)} data-next>
            Next game
          </a>
        )}
        {game.me && (
          <GameForm gameId={game.id} action={rematchAction}>
            <LuckyPhrase isHidden />
            <button className={nextGame ? "button" : "primary"}>Rematch</button>
          </GameForm>
        )}
        <a className="button" href={`${gamePath(game.id)}/verify`}>
          Verify the dice
        </a>
        <a className="button" href="/games/new">
          New game
        </a>
      </div>
    </>
  );
}

function ratingChange(game: GameView, seat: number): ReactNode {
  const change = game.ratingChanges?.[seat];
  return change !== undefined && <small> rating&nbsp;{signed(change, 0)}</small>;
}
