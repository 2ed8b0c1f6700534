import type { ComponentProps, ReactNode } from "react";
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

/** Several, overlapping. They need a label where their names do not stand beside them. */
export function Faces({
  players,
  label,
}: {
  players: readonly ComponentProps<typeof Avatar>["player"][];
  label?: string;
}): ReactNode {
  return (
    <span className="faces" role={label && "img"} aria-label={label}>
      {players.map((player, index) => (
        <Avatar key={index} player={player} />
      ))}
    </span>
  );
}
