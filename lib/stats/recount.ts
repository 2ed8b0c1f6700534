import type { ResultRow, Selection, SummaryRow } from "@/db/queries/stats";
import type { Recount } from "@/db/queries/tally";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { isUser } from "@/lib/core/game/keeper";
import { streaksAfter } from "@/lib/core/strategy/summary";
import { tallyOf } from "./tally-of";

/**
 * What a guest's counted games add to the statistics once all but `except` are another user's, summed up so that
 * it is quickly stored. None of them was rated, so no rating changes, and their results only change hands.
 */
export async function recountAs(
  context: Context,
  guestId: string,
  userId: string,
  except: readonly string[],
): Promise<Recount> {
  const { stats, games } = context.store;
  const counted = await stats.allResults(guestId);
  const career = [
    ...(await stats.allResults(userId)),
    ...counted.filter(({ gameId }) => !except.includes(gameId)),
  ].sort((a, b) => a.position - b.position);
  const summaries = new Map((await stats.summaries(userId)).map((row) => [summaryKey(row), row]));
  const bests = new Map<string, Recount["bests"][number]>();
  const rivals = new Map<string, Recount["rivals"][number]>();

  for await (const { gameId, position, rules } of inSteps(counted)) {
    const game = await games.load(gameId);
    if (!game) continue;
    const id = except.includes(gameId) ? guestId : userId;
    const seats = game.seats.map((seat) =>
      isUser(seat.keeper) && seat.keeper.userId === guestId
        ? { ...seat, keeper: { ...seat.keeper, userId: id } }
        : seat,
    );
    const tally = tallyOf(
      { ...game, seats },
      position,
      { summaries: [...summaries.values()].filter((row) => row.rules === rules), ratings: [] },
      context.coaches,
    );
    for (const row of tally.summaries) if (row.userId === id) summaries.set(summaryKey(row), row);
    for (const row of tally.bests) {
      const key = [id, rules, row.week].join();
      if (row.userId === id && row.total > (bests.get(key)?.total ?? -1)) bests.set(key, row);
    }
    for (const row of tally.rivals.filter((rival) => rival.userId === id || rival.opponent === id)) {
      const key = [summaryKey(row), row.opponent].join();
      const { games = 0, ahead = 0, behind = 0 } = rivals.get(key) ?? {};
      rivals.set(key, {
        ...row,
        games: games + row.games,
        ahead: ahead + row.ahead,
        behind: behind + row.behind,
      });
    }
  }
  return {
    summaries: [...summaries.values()].map((row) => (row.userId === userId ? withStreaks(row, career) : row)),
    bests: [...bests.values()],
    rivals: [...rivals.values()],
  };
}

function summaryKey({ userId, rules, scope }: Selection): string {
  return [userId, rules, scope].join();
}

/** Streaks are all that depends on the order of games, and two careers interleave. */
function withStreaks(row: SummaryRow, career: readonly ResultRow[]): SummaryRow {
  const results = career.filter(
    ({ rules, hasBots, hints }) => rules === row.rules && (row.scope === "all" || !(hasBots || hints)),
  );
  const streaks = results.reduce((before, { result }) => streaksAfter(before, result), {
    streak: 0,
    longestStreak: 0,
  });
  return { ...row, summary: { ...row.summary, ...streaks } };
}
