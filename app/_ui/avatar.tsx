import type { ReactNode } from "react";
import type { Player } from "@/lib/core/game/players";

const graphemes = new Intl.Segmenter();

function initialOf(name: string): string {
  return graphemes.segment(name.slice(name.search(/[\p{L}\p{N}]/u))).containing(0)?.segment ?? "?";
}

/** A player's colour, and their emoji or initial. It says nothing to a screen reader, which hears the name beside it. */
export function Avatar({ player }: { player: Player }): ReactNode {
  return (
    <i
      className="face"
      data-colour={player.colour}
      data-mark={markOf(player)}
      data-guest={player.role === "guest" || undefined}
      aria-hidden
    />
  );
}

function markOf({ name, bot, emoji }: Player): string {
  if (bot) return "🤖";
  if (name === "") return emoji ?? "🙂";
  return emoji ?? initialOf(name ?? "?");
}
