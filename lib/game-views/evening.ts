import type { Context } from "@/lib/base/context";
import { HOUR } from "@/lib/base/time";
import type { Player } from "@/lib/core/game/players";
import { isSameCompany, labelKeyOf } from "@/lib/play/one-device";
import type { GameView } from "./game-view";

/** The games of one evening ended within so long before the latest began. */
export const EVENING = 8 * HOUR;
const MOST_GAMES = 50;

export interface EveningWins {
  readonly player: Player;
  readonly wins: number;
}

/**
 * Who at this table has won on its device this evening, most wins first. People are known by their names, and a
 * game counts only if two of them played it, so a watcher learns nothing of the host's other company.
 */
export async function eveningAt(
  { store, now }: Context,
  { id, linkIsForWatching, seats }: GameView,
): Promise<EveningWins[]> {
  const game = linkIsForWatching && seats.length > 1 && (await store.games.load(id));
  if (!game) return [];
  const names = game.seats.map(labelKeyOf);
  const played = await store.lists.onOneDevice(game.hostId, {
    most: MOST_GAMES,
    ended: [game.createdAt - EVENING, game.endedAt ?? now()],
  });
  const winners = played
    .filter((earlier) => isSameCompany(game, earlier))
    .flatMap((earlier) => earlier.seats.filter(({ rank }) => rank === 1).map(labelKeyOf));
  return seats
    .map((player) => ({
      player,
      wins: winners.filter((name) => name && name === names[player.number]).length,
    }))
    .filter(({ player, wins }) => wins > 0 && player.twin === 1)
    .sort((a, b) => b.wins - a.wins);
}
