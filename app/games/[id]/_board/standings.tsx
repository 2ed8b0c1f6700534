import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import type { GameView } from "@/lib/play/view";
import { ordinal } from "@/lib/words";
import { PlayerName } from "../player-name";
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
                </span>{" "}
                <b>{seat.total}</b>
              </li>
            ))}
        </ol>
      </section>
      <div className="row">
        {nextGame && (
          <a className="primary" href={gamePath(nextGame)} data-next>
            Next game
          </a>
        )}
        <a className="button" href="/games/new">
          New game
        </a>
      </div>
    </>
  );
}
