import type { ReactNode } from "react";
import type { Player } from "@/lib/core/game/players";
import { Avatar } from "../_ui/avatar";
import { playerPath } from "../_web/paths";
import { words } from "../_web/visit";
import styles from "./clubs.module.css";

/** A table's first cell: a player's place, face and name. */
export function Who({ player, place, note }: { player: Player; place?: number; note?: string }): ReactNode {
  const name = <bdi translate="no">{words().nameOf(player)}</bdi>;
  return (
    <td>
      <div className={styles.who}>
        {place !== undefined && <span className="muted">{place}</span>}
        <Avatar player={player} />
        <div>
          {player.name ? <a href={playerPath(player.name)}>{name}</a> : name} {note && <small>{note}</small>}
        </div>
      </div>
    </td>
  );
}
