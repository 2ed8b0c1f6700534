import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { PlayerName } from "@/app/_ui/player-name";
import { words } from "@/app/_web/visit";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import { AskFirst } from "../ask-first";
import { GameForm } from "../game-form";
import { inviteAgainAction, removePlayerAction } from "./actions";
import { seatValue } from "./forms";
import styles from "./lobby.module.css";

export function Seats({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  return (
    <ol className={styles.seats}>
      {game.allSeats.map((seat) => (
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
          {game.isHost && !seat.isHost && seat.canBeVacated && <RemoveButton gameId={game.id} seat={seat} />}
        </li>
      ))}
      {Array.from({ length: game.isOpen ? 0 : game.size - game.seats.length }, (_, index) => (
        <li key={index} className="muted">
          {t("lobby.free")}
        </li>
      ))}
      {game.removed.map((player) => (
        <li key={player.mark}>
          <Avatar player={player} />
          <span>
            <PlayerName seat={player} /> <small>{t("lobby.removed")}</small>
          </span>
          <GameForm gameId={game.id} action={inviteAgainAction}>
            <button
              className="button"
              name="mark"
              value={player.mark}
              aria-label={t("lobby.letInLabel", { name: nameOf(player) })}
            >
              {t("lobby.letIn")}
            </button>
          </GameForm>
        </li>
      ))}
    </ol>
  );
}

/** A bot is not barred by it, so nothing is asked. */
function RemoveButton({ gameId, seat }: { gameId: string; seat: SeatView }): ReactNode {
  const { t, nameOf } = words();
  const button = {
    name: "player",
    value: seatValue(seat),
    "aria-label": t("lobby.removeLabel", { name: nameOf(seat) }),
    children: t("lobby.remove"),
  };
  return seat.bot ? (
    <GameForm gameId={gameId} action={removePlayerAction}>
      <button className="button" {...button} />
    </GameForm>
  ) : (
    <AskFirst gameId={gameId} step="remove" {...button} />
  );
}
