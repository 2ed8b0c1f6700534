import type { ResultRow, SummaryRow } from "@/db/queries/stats";
import type { Tally } from "@/db/queries/tally";
import type { Context } from "@/lib/base/context";
import { giveWay } from "@/lib/base/give-way";
import { streaksAfter } from "@/lib/core/strategy/summary";
import { tallyOf } from "./tally-of";

/**
 * What a guest's counted games add to the statistics once all but `except` are another user's. None of them
 * was rated, so no rating changes.
 */
export async function recountAs(
  context: Context,
  guestId: string,
  userId: string,
  except: readonly string[],
): Promise<Tally[]> {
  const { stats, games } = context.store;
  const counted = await stats.allResults(guestId);
  const career = [
    ...(await stats.allResults(userId)),
    ...counted.filter(({ gameId }) => !except.includes(gameId)),
  ].sort((a, b) => a.position - b.position);
  let summaries = await stats.summaries(userId);
  const tallies: Tally[] = [];

  for (const { gameId, position, rules } of counted) {
    const game = await games.load(gameId);
    if (!game) continue;
    const id = except.includes(gameId) ? guestId : userId;
    const seats = game.seats.map((seat) => (seat.userId === guestId ? { ...seat, userId: id } : seat));
    const tally = tallyOf(
      { ...game, seats },
      position,
      { summaries: summaries.filter((row) => row.rules === rules), ratings: [] },
      context.coaches(rules),
    );
    const own = <Row extends { readonly userId: string }>(rows: readonly Row[]): Row[] =>
      rows.filter((row) => row.userId === id);
    const changed = own(tally.summaries).map((row) => (id === userId ? withStreaks(row, career) : row));
    summaries = [...changed, ...summaries];
    tallies.push({
      ratings: [],
      summaries: changed,
      results: own(tally.results),
      bests: own(tally.bests),
      rivals: tally.rivals.filter((row) => row.userId === id || row.opponent === id),
    });
    await giveWay();
  }
  return tallies;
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
