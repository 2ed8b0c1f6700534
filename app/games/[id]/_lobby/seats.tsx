import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { PlayerName } from "@/app/_ui/player-name";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import { GameForm } from "../game-form";
import { removePlayerAction } from "./actions";
import { seatValue } from "./forms";
import styles from "./lobby.module.css";

export function Seats({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  return (
    <ol className={styles.seats}>
      {game.seats.map((seat) => (
        <li key={`${seat.occupant ?? ""} ${seat.bot ?? ""} ${seat.occupant ? seat.twin : seat.number}`}>
          <Avatar player={seat} />
          <span>
            <PlayerName seat={seat} />{" "}
            <small>
              {[
                seat.isHost && t("lobby.host"),
                seat.isMe && t("lobby.you"),
                seat.isInvited && t("lobby.invited"),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </span>
          {game.me?.isHost && !seat.isHost && seat.occupant && (
            <GameForm gameId={game.id} action={removePlayerAction}>
              <button
                className="button"
                name="player"
                value={seatValue(seat)}
                aria-label={t("lobby.removeLabel", { name: nameOf(seat) })}
              >
                {t("lobby.remove")}
              </button>
            </GameForm>
          )}
        </li>
      ))}
      {Array.from({ length: game.isOpen ? 0 : game.size - game.seats.length }, (_, index) => (
        <li key={index} className="muted">
          {t("lobby.free")}
        </li>
      ))}
    </ol>
  );
}
