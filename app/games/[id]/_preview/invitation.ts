import type { GameView } from "@/lib/play/view";

/** Whether the game's link asks its reader to sit down, rather than to watch. */
export function isInvitation(game: GameView): boolean {
  return game.status === "lobby";
}
