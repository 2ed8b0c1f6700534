import type { ReactNode } from "react";
import type { Player } from "@/lib/core/game/players";

/** A player's emoji in a ring of their colour. It says nothing to a screen reader, which hears the name beside it. */
export function Avatar({ player }: { player: Pick<Player, "colour" | "emoji" | "role"> }): ReactNode {
  return (
    <i
      className="face"
      data-colour={player.colour}
      data-mark={player.emoji ?? "?"}
      data-guest={player.role === "guest" || undefined}
      aria-hidden
    />
  );
}
