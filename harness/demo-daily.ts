import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { DAY } from "@/lib/base/time";
import type { BotLevel } from "@/lib/core/game/keeper";
import { playToday } from "@/lib/daily/play";
import { accepted, drive } from "./drive";

const DAYS = 31;

/** A month of daily games, ending now. Each player misses a few days, and the first still has today's to play. */
export async function playDailyGames(
  context: Context,
  players: readonly Viewer[],
  skill: (player: Viewer) => BotLevel,
): Promise<void> {
  for (let ago = DAYS - 1; ago >= 0; ago--) {
    const then = { ...context, now: () => context.now() - ago * DAY };
    for (const player of players.filter((_, index) => (ago + index) % (9 + index) !== 0))
      await drive(then, accepted(await playToday(then, player)).gameId, [player], skill);
  }
}
