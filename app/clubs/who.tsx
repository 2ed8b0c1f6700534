import type { ReactNode } from "react";
import { PlayerName } from "@/app/_ui/player-name";
import type { Player } from "@/lib/core/game/players";
import { Avatar } from "../_ui/avatar";
import styles from "./clubs.module.css";

/** A table's first cell: a player's place, face and name. */
export function Who({ player, place, note }: { player: Player; place?: number; note?: string }): ReactNode {
  return (
    <td>
      <div className={styles.who}>
        {place !== undefined && <span className="muted">{place}</span>}
        <Avatar player={player} />
        <div>
          <PlayerName seat={player} /> {note && <small>{note}</small>}
        </div>
      </div>
    </td>
  );
}
