import { and, desc, eq, exists, inArray, isNotNull, isNull, lt, max, or, type SQL } from "drizzle-orm";
import type { BotLevel } from "@/lib/core/game/game";
import type { Result } from "@/lib/core/game/result";
import { sum } from "@/lib/core/rules/dice";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import type { Database, Tables } from "../engine/database";

export type ResultRow = Tables["results"]["$inferSelect"];
export type RatingRow = Tables["ratings"]["$inferSelect"];
export type SummaryRow = Tables["summaries"]["$inferSelect"];

/** Whose games, and which of them. */
export type Selection = Pick<SummaryRow, "userId" | "rules" | "scope">;

export interface ResultFilter {
  readonly results?: readonly Result[];
  /** A user's id or a bot's level. */
  readonly opponent?: string;
  readonly only?: "full-cards" | "rated";
  readonly beforePosition?: number;
}

export interface RivalRow extends Pick<
  Tables["rivals"]["$inferSelect"],
  "opponent" | "games" | "ahead" | "behind"
> {
  readonly name: string | null;
  readonly isGuest: boolean | null;
}

export type HeadToHead = Pick<RivalRow, "games" | "ahead" | "behind">;

export interface StatsQueries {
  readonly between: (userId: string, opponent: string) => Promise<HeadToHead>;
  /** The best full card among the games that ended before a time. */
  readonly bestBefore: (userId: string, rules: RuleSetId, time: number) => Promise<number | undefined>;
  readonly summaries: (userId: string) => Promise<SummaryRow[]>;
  readonly rating: (userId: string, rules: RuleSetId) => Promise<RatingRow | undefined>;
  /** Newest first. */
  readonly results: (
    selection: Selection,
    filter: ResultFilter,
    limit: number,
    offset?: number,
  ) => Promise<ResultRow[]>;
  /** All of a user's, in the order in which they were counted. */
  readonly allResults: (userId: string) => Promise<ResultRow[]>;
  readonly resultsOfGame: (gameId: string) => Promise<ResultRow[]>;
  /** Most played first. */
  readonly rivals: (selection: Selection, limit: number, opponent?: string) => Promise<RivalRow[]>;
  /** Public players only, established ones first. */
  readonly topRatings: (
    rules: RuleSetId,
    limit: number,
  ) => Promise<(Pick<RatingRow, "mu" | "games" | "isEstablished"> & { name: string | null })[]>;
  readonly topScores: (
    rules: RuleSetId,
    week: number,
    limit: number,
  ) => Promise<{ name: string | null; total: number; gameId: string }[]>;
}

export function statsQueries({ orm, tables }: Database): StatsQueries {
  const { results, summaries, rivals, ratings, bests, users, seats } = tables;
  const isPublic = and(
    isNotNull(users.name),
    eq(users.isPrivate, false),
    eq(users.isGuest, false),
    isNull(users.suspendedAt),
  );

  function against(opponent: string): SQL {
    // No user's id is a bot's level, so one of the two can match at most.
    const isOpponent = or(eq(seats.userId, opponent), eq(seats.bot, opponent as BotLevel));
    return exists(
      orm
        .select({ seat: seats.seat })
        .from(seats)
        .where(and(eq(seats.gameId, results.gameId), isOpponent)),
    );
  }

  return {
    between: async (userId, opponent) => {
      const rows = await orm
        .select()
        .from(rivals)
        .where(
          and(
            eq(rivals.userId, userId),
            inArray(rivals.rules, RULE_SET_IDS),
            eq(rivals.scope, "all"),
            eq(rivals.opponent, opponent),
          ),
        );
      const total = (column: keyof HeadToHead): number => sum(rows.map((row) => row[column]));
      return { games: total("games"), ahead: total("ahead"), behind: total("behind") };
    },
    bestBefore: async (userId, rules, time) =>
      (
        await orm
          .select({ best: max(results.total) })
          .from(results)
          .where(
            and(
              eq(results.userId, userId),
              eq(results.rules, rules),
              isNotNull(results.cost),
              lt(results.endedAt, time),
            ),
          )
      )[0]?.best ?? undefined,
    summaries: (userId) => orm.select().from(summaries).where(eq(summaries.userId, userId)),
    rating: async (userId, rules) =>
      (
        await orm
          .select()
          .from(ratings)
          .where(and(eq(ratings.userId, userId), eq(ratings.rules, rules)))
      )[0],
    results: ({ userId, rules, scope }, filter, limit, offset = 0) =>
      orm
        .select()
        .from(results)
        .where(
          and(
            eq(results.userId, userId),
            eq(results.rules, rules),
            scope === "unaided" ? and(eq(results.hasBots, false), eq(results.hints, false)) : undefined,
            filter.results && inArray(results.result, [...filter.results]),
            filter.opponent === undefined ? undefined : against(filter.opponent),
            filter.only && isNotNull(filter.only === "rated" ? results.rating : results.cost),
            filter.beforePosition === undefined ? undefined : lt(results.position, filter.beforePosition),
          ),
        )
        .orderBy(desc(results.position))
        .limit(limit)
        .offset(offset),
    allResults: (userId) =>
      orm.select().from(results).where(eq(results.userId, userId)).orderBy(results.position),
    resultsOfGame: (gameId) => orm.select().from(results).where(eq(results.gameId, gameId)),
    rivals: ({ userId, rules, scope }, limit, opponent) =>
      orm
        .select({
          opponent: rivals.opponent,
          name: users.name,
          isGuest: users.isGuest,
          games: rivals.games,
          ahead: rivals.ahead,
          behind: rivals.behind,
        })
        .from(rivals)
        .leftJoin(users, eq(users.id, rivals.opponent))
        .where(
          and(
            eq(rivals.userId, userId),
            eq(rivals.rules, rules),
            eq(rivals.scope, scope),
            opponent === undefined ? undefined : eq(rivals.opponent, opponent),
          ),
        )
        .orderBy(desc(rivals.games), desc(rivals.opponent))
        .limit(limit),
    topRatings: (rules, limit) =>
      orm
        .select({
          name: users.name,
          mu: ratings.mu,
          games: ratings.games,
          isEstablished: ratings.isEstablished,
        })
        .from(ratings)
        .innerJoin(users, eq(users.id, ratings.userId))
        .where(and(eq(ratings.rules, rules), isPublic))
        .orderBy(desc(ratings.isEstablished), desc(ratings.mu), ratings.userId)
        .limit(limit),
    topScores: (rules, week, limit) =>
      orm
        .select({ name: users.name, total: bests.total, gameId: bests.gameId })
        .from(bests)
        .innerJoin(users, eq(users.id, bests.userId))
        .where(and(eq(bests.rules, rules), eq(bests.week, week), isPublic))
        .orderBy(desc(bests.total), bests.userId)
        .limit(limit),
  };
}
