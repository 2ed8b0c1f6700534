import type { Context } from "@/lib/base/context";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import type { NamedRulesId } from "@/lib/core/rules/rule-set";
import { ALL_TIME, shownRating, weekOf } from "./scale";

export interface Leaderboard {
  readonly ratings: readonly { player: Player; rating: number; games: number; isEstablished: boolean }[];
  readonly thisWeek: readonly BestScore[];
  readonly allTime: readonly BestScore[];
}

export interface BestScore {
  readonly player: Player;
  readonly total: number;
  readonly gameId: string;
}

export async function viewLeaderboard(
  { store: { stats }, now }: Context,
  rules: NamedRulesId,
): Promise<Leaderboard> {
  const scores = async (week: number): Promise<BestScore[]> =>
    (await stats.topScores(rules, week, 10)).map(({ total, gameId, ...look }) => ({
      player: lonePlayer(look),
      total,
      gameId,
    }));
  const [ratings, thisWeek, allTime] = await Promise.all([
    stats.topRatings(rules, 50),
    scores(weekOf(now())),
    scores(ALL_TIME),
  ]);
  return {
    ratings: ratings.map(({ mu, games, isEstablished, ...look }) => ({
      player: lonePlayer(look),
      rating: shownRating(mu),
      games,
      isEstablished,
    })),
    thisWeek,
    allTime,
  };
}
