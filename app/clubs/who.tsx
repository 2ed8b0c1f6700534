import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { PlayerName } from "@/app/_ui/player-name";
import { words } from "@/app/_web/visit";
import type { Player } from "@/lib/core/game/players";
import { Avatar } from "../_ui/avatar";

/** A table's first cell: a player's place, face and name. */
export function Who({ player, place, note }: { player: Player; place?: number; note?: string }): ReactNode {
  return (
    <td>
      <div className="who">
        {place !== undefined && <span className="muted">{place}</span>}
        <Avatar player={player} />
        <div>
          {player.role === "guest" ? (
            <Named text={words().plainNameOf(player)} players={[player]} />
          ) : (
            <PlayerName seat={player} />
          )}{" "}
          {note && <small>{note}</small>}
        </div>
      </div>
    </td>
  );
}
