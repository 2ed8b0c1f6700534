import { rate, rating } from "openskill";
import type { HeadToHead, RatingRow, SummaryRow } from "@/db/queries/stats";
import type { StoredStatistics, Tally } from "@/db/queries/tally";
import type { Game } from "@/lib/core/game/game";
import { botOf, type HasKeeper } from "@/lib/core/game/keeper";
import { isUnaided, movesRatings, resultOf } from "@/lib/core/game/result";
import { groupOf, isNamed } from "@/lib/core/rules/rule-sets";
import { isFullCard, ranksOf, seatAt, totalOf } from "@/lib/core/rules/state";
import type { Coaches } from "@/lib/core/strategy/coach";
import { reviewCard } from "@/lib/core/strategy/review";
import { EMPTY_SUMMARY, withGame } from "@/lib/core/strategy/summary";
import { ALL_TIME, ESTABLISHED_AFTER, shownRating, weekOf } from "./scale";

/**
 * All that a finished game adds to the statistics, given where its players stood before it. House rules count
 * together, and their scores cannot be compared, so they add only results and dice.
 */
export function tallyOf(game: Game, position: number, before: StoredStatistics, coaches: Coaches): Tally {
  const { id: gameId, hints, state } = game;
  const rules = groupOf(game.rules);
  const endedAt = game.endedAt ?? 0;
  const ranks = ranksOf(state);
  const scopes: SummaryRow["scope"][] = isUnaided(game) ? ["all", "unaided"] : ["all"];
  const players = game.seats.flatMap(({ keeper: { userId } }, number) => {
    if (userId === null) return [];
    const seat = seatAt(state, number);
    const rolls = game.log.filter((move) => move.type === "roll").filter((move) => move.seat === number);
    const played = {
      rules: state.rules,
      seat,
      rolls,
      result: resultOf(ranks, number),
      review: isNamed(rules) && isFullCard(state.rules, seat) ? reviewCard(coaches(rules), seat) : undefined,
    };
    const rated = before.ratings.find((row) => row.userId === userId) ?? {
      ...rating(),
      userId,
      rules,
      games: 0,
      isEstablished: false,
    };
    return {
      userId,
      number,
      played,
      rated,
      rank: ranks[number] ?? 0,
      total: totalOf(state.rules, seat),
    };
  });
  const ratings = movesRatings(game)
    ? ratingsAfter(
        players.map(({ rated }) => rated),
        ranks,
      )
    : [];

  return {
    ratings,
    results: players.map(({ userId, number, played: { result, review }, rated, rank, total }) => {
      const after = ratings[number];
      return {
        gameId,
        userId,
        rules,
        position,
        endedAt,
        result,
        rank,
        total,
        hints,
        hasBots: players.length < game.seats.length,
        luck: review?.luck ?? null,
        cost: review?.cost ?? null,
        rating: after ? shownRating(after.mu) : null,
        ratingChange: after ? shownRating(after.mu) - shownRating(rated.mu) : null,
      };
    }),
    summaries: players.flatMap(({ userId, played }) =>
      scopes.map((scope) => {
        const stored = before.summaries.find((row) => row.userId === userId && row.scope === scope);
        return { userId, rules, scope, summary: withGame(stored?.summary ?? EMPTY_SUMMARY, played) };
      }),
    ),
    rivals: players.flatMap(({ userId, rank }) =>
      [...bestRanks(game, ranks)]
        .filter(([opponent]) => opponent !== userId)
        .flatMap(([opponent, theirs]) =>
          scopes.map((scope) => ({
            userId,
            rules,
            scope,
            opponent,
            ...meetingOf(rank, theirs),
          })),
        ),
    ),
    bests: players
      .filter(({ played }) => played.review && !hints)
      .flatMap(({ userId, total }) =>
        [ALL_TIME, weekOf(endedAt)].map((week) => ({ rules, week, userId, total, gameId })),
      ),
  };
}

function ratingsAfter(before: readonly RatingRow[], ranks: readonly number[]): RatingRow[] {
  const teams = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: [...ranks] },
  );
  return before.map((row, seat) => {
    const { mu, sigma } = teams[seat]?.[0] ?? row;
    // The model lets a shared first place lose and a shared last one gain. Only a draw between two may do so.
    const isWrongWay = ranks.length > 2 && ranks[seat] === (mu < row.mu ? 1 : Math.max(...ranks));
    return {
      ...row,
      mu: isWrongWay ? row.mu : mu,
      sigma,
      games: row.games + 1,
      isEstablished: row.games + 1 >= ESTABLISHED_AFTER,
    };
  });
}

/** What one game adds to a head-to-head. */
export function meetingOf(rank: number, theirs: number): HeadToHead {
  return { games: 1, ahead: Number(rank < theirs), behind: Number(rank > theirs) };
}

/** A user's id or a bot's level. */
export function opponentIn(seat: HasKeeper): string {
  return seat.keeper.userId ?? botOf(seat) ?? "";
}

/** Each opponent's place. Several bots of one level count as one opponent, at the best of their places. */
export function bestRanks(game: Game, ranks: readonly number[]): Map<string, number> {
  const best = new Map<string, number>();
  game.seats.forEach(({ keeper }, seat) => {
    const opponent = opponentIn({ keeper });
    best.set(opponent, Math.min(best.get(opponent) ?? Infinity, ranks[seat] ?? Infinity));
  });
  return best;
}
