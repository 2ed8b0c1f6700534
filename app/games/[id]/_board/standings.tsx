import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import { OUT_WORDS } from "@/lib/play/headline";
import type { GameView } from "@/lib/play/view";
import { ordinal } from "@/lib/words";
import { GameForm } from "../game-form";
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
                </span>{" "}
                <b>{seat.total}</b>
              </li>
            ))}
        </ol>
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
            <button className={nextGame ? "button" : "primary"}>Rematch</button>
          </GameForm>
        )}
        <a className="button" href="/games/new">
          New game
        </a>
      </div>
    </>
  );
}
