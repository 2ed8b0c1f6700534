import { botOf, type HasKeeper, playerIdOf } from "../game/keeper";
import type { SeatSummary } from "../game/summary";

/** One player's part in a club's games. */
export interface PlayerTally {
  readonly games: number;
  readonly wins: number;
  /** Their wins in the month of their last game. */
  readonly month: string;
  readonly monthWins: number;
  /** Of a card that was played to its end. */
  readonly best: number;
  /** The wins in a row up to their last game. A game that they sit out does not break it. */
  readonly run: number;
  readonly longestRun: number;
}

/** Stored as JSON, so its shape may only be added to. */
export interface ClubTally {
  readonly games: number;
  /** By user, member or not, so that nobody's wins are lost by joining late or leaving for a while. */
  readonly players: Readonly<Record<string, PlayerTally>>;
  /** The last game that was counted, and whose records it has raised. */
  readonly last?: {
    readonly gameId: string;
    readonly winnerIds: readonly string[];
    readonly bestIds: readonly string[];
  };
}

export interface FinishedGame {
  readonly id: string;
  readonly endedAt: number;
  readonly seats: readonly (HasKeeper & Pick<SeatSummary, "rank" | "total" | "isOut">)[];
}

export const EMPTY_TALLY: ClubTally = { games: 0, players: {} };

const NO_GAMES: PlayerTally = { games: 0, wins: 0, month: "", monthWins: 0, best: 0, run: 0, longestRun: 0 };

/** In UTC, like the days of the daily game. */
function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export function winsInMonthOf({ month, monthWins }: PlayerTally, time: number): number {
  return month === monthOf(time) ? monthWins : 0;
}

/** The tally after one more game, which ended no earlier than its last. It takes two people, and a shared first place is a win for each. */
export function withGame(tally: ClubTally, { id, endedAt, seats }: FinishedGame): ClubTally {
  if (seats.filter((seat) => !botOf(seat)).length < 2) return tally;
  const players = { ...tally.players };
  const last = { gameId: id, winnerIds: [] as string[], bestIds: [] as string[] };
  for (const seat of seats) {
    const userId = playerIdOf(seat);
    if (!userId) continue;
    const before = players[userId] ?? NO_GAMES;
    const won = Number(seat.rank === 1);
    const run = won * (before.run + 1);
    const best = Math.max(before.best, seat.isOut ? 0 : seat.total);
    players[userId] = {
      games: before.games + 1,
      wins: before.wins + won,
      month: monthOf(endedAt),
      monthWins: winsInMonthOf(before, endedAt) + won,
      best,
      run,
      longestRun: Math.max(before.longestRun, run),
    };
    if (won) last.winnerIds.push(userId);
    if (best > before.best) last.bestIds.push(userId);
  }
  return { games: tally.games + 1, players, last };
}
