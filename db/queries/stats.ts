import { and, desc, eq, exists, inArray, isNotNull, isNull, lt, max, or, sql, type SQL } from "drizzle-orm";
import type { Look } from "@/lib/core/game/keeper";
import type { Result } from "@/lib/core/game/result";
import { RULES_GROUPS, type RulesGroup } from "@/lib/core/rules/rule-sets";
import type { Database, Tables } from "../engine/database";
import { lookOf } from "./look";
import { prepare, prepareForIds, prepareShapes } from "./prepare";

export type ResultRow = Tables["results"]["$inferSelect"];
export type RatingRow = Tables["ratings"]["$inferSelect"];
export type SummaryRow = Tables["summaries"]["$inferSelect"];

/** Whose games, and which of them. */
export type Selection = Pick<SummaryRow, "userId" | "rules" | "scope">;

export interface ResultFilter {
  readonly results?: readonly Result[];
  /** A user's id or a bot's level. */
  readonly opponent?: string;
  readonly beforePosition?: number;
}

export type RivalRow = Pick<Tables["rivals"]["$inferSelect"], "opponent" | "games" | "ahead" | "behind"> &
  Look;

export type HeadToHead = Pick<RivalRow, "games" | "ahead" | "behind">;

export function statsQueries({ orm, tables }: Database) {
  const { results, summaries, rivals, ratings, bests, users, seats } = tables;
  const isPublic = and(
    isNotNull(users.name),
    eq(users.isPrivate, false),
    eq(users.isGuest, false),
    isNull(users.suspendedAt),
  );

  const [userId, rules, opponent, limit] = [
    sql.placeholder("userId"),
    sql.placeholder("rules"),
    sql.placeholder("opponent"),
    sql.placeholder("limit"),
  ];
  // No user's id is a bot's level, so one of the two can match at most.
  const againstOpponent = exists(
    orm
      .select({ seat: seats.seat })
      .from(seats)
      .where(and(eq(seats.gameId, results.gameId), or(eq(seats.userId, opponent), eq(seats.bot, opponent)))),
  );
  const selectSummaries = prepare(
    "summaries",
    orm.select().from(summaries).where(eq(summaries.userId, userId)),
  );
  const selectRating = prepare(
    "rating",
    orm
      .select()
      .from(ratings)
      .where(and(eq(ratings.userId, userId), eq(ratings.rules, rules))),
  );
  const inSelection = (scope: Selection["scope"]): SQL | undefined =>
    and(
      eq(results.userId, userId),
      eq(results.rules, rules),
      scope === "unaided" ? and(eq(results.hasBots, false), eq(results.hints, false)) : undefined,
    );
  const selectResults = prepareShapes(
    "results",
    (scope: Selection["scope"], hasOpponent: boolean, isBounded: boolean, ...wanted: Result[]) =>
      orm
        .select()
        .from(results)
        .where(
          and(
            inSelection(scope),
            wanted.length > 0 ? inArray(results.result, wanted) : undefined,
            hasOpponent ? againstOpponent : undefined,
            isBounded ? lt(results.position, sql.placeholder("beforePosition")) : undefined,
          ),
        )
        .orderBy(desc(results.position))
        .limit(limit)
        .offset(sql.placeholder("offset")),
  );
  const selectCourse = prepareShapes("course", (scope: Selection["scope"], having: "cost" | "rating") =>
    orm
      .select({ total: results.total, value: sql`${results[having]}`.mapWith(Number) })
      .from(results)
      .where(and(inSelection(scope), isNotNull(results[having])))
      .orderBy(desc(results.position))
      .limit(limit),
  );
  const selectRivals = prepareShapes("rivals", (isOne: boolean) =>
    orm
      .select({
        opponent: rivals.opponent,
        ...lookOf(users),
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
          eq(rivals.scope, sql.placeholder("scope")),
          isOne ? eq(rivals.opponent, opponent) : undefined,
        ),
      )
      .orderBy(desc(rivals.games), desc(rivals.opponent))
      .limit(limit),
  );

  const total = (column: keyof HeadToHead): SQL<number> => sql`sum(${rivals[column]})`.mapWith(Number);
  const overall = {
    opponent: rivals.opponent,
    games: total("games"),
    ahead: total("ahead"),
    behind: total("behind"),
  };
  const inAllRules = and(
    eq(rivals.userId, userId),
    inArray(rivals.rules, RULES_GROUPS),
    eq(rivals.scope, "all"),
  );
  const selectMostMet = prepare(
    "most_met",
    orm
      .select({ ...overall, ...lookOf(users) })
      .from(rivals)
      .leftJoin(users, eq(users.id, rivals.opponent))
      .where(inAllRules)
      .groupBy(rivals.opponent, users.id)
      .orderBy(desc(overall.games), desc(rivals.opponent))
      .limit(limit),
  );
  const resultOfGame = orm
    .select({ gameId: results.gameId })
    .from(results)
    .where(and(eq(results.gameId, sql.placeholder("gameId")), eq(results.userId, userId)));
  const selectAgainst = prepareForIds("against", (opponents) =>
    orm
      .select({ ...overall, hasGame: exists(resultOfGame).mapWith(Boolean) })
      .from(rivals)
      .where(and(inAllRules, inArray(rivals.opponent, opponents)))
      .groupBy(rivals.opponent),
  );

  return {
    /** Over all rule sets. */
    mostMet: (userId: string, limit: number): Promise<RivalRow[]> => selectMostMet.execute({ userId, limit }),

    /** Over all rule sets. `hasGame` is read in the same statement as the sums, so it says whether they include that game. */
    against: (
      userId: string,
      opponents: readonly string[],
      gameId = "",
    ): Promise<(HeadToHead & { opponent: string; hasGame: boolean })[]> =>
      selectAgainst(opponents, { userId, gameId }),

    /** The best full card among the games that ended before a time. */
    bestBefore: async (userId: string, rules: RulesGroup, time: number): Promise<number | undefined> =>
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
    summaries: (userId: string): Promise<SummaryRow[]> => selectSummaries.execute({ userId }),
    rating: async (userId: string, rules: RulesGroup): Promise<RatingRow | undefined> =>
      (await selectRating.execute({ userId, rules }))[0],
    /** Newest first. */
    results: (
      selection: Selection,
      { results = [], opponent, beforePosition }: ResultFilter,
      limit: number,
      offset = 0,
    ): Promise<ResultRow[]> =>
      selectResults(
        selection.scope,
        opponent !== undefined,
        beforePosition !== undefined,
        ...results,
      ).execute({ ...selection, opponent, beforePosition, limit, offset }),
    /** The latest results that have a cost, which full cards do, or a rating. Newest first. */
    latestWith: (
      selection: Selection,
      having: "cost" | "rating",
      limit: number,
    ): Promise<{ total: number; value: number }[]> =>
      selectCourse(selection.scope, having).execute({ ...selection, limit }),
    /** All of a user's, in the order in which they were counted. */
    allResults: (userId: string): Promise<ResultRow[]> =>
      orm.select().from(results).where(eq(results.userId, userId)).orderBy(results.position),
    resultsOfGame: (gameId: string): Promise<ResultRow[]> =>
      orm.select().from(results).where(eq(results.gameId, gameId)),
    /** Most played first. */
    rivals: (selection: Selection, limit: number, opponent?: string): Promise<RivalRow[]> =>
      selectRivals(opponent !== undefined).execute({ ...selection, opponent, limit }),
    /** Public players only, established ones first. */
    topRatings: (
      rules: RulesGroup,
      limit: number,
    ): Promise<(Pick<RatingRow, "mu" | "games" | "isEstablished"> & Look)[]> =>
      orm
        .select({
          ...lookOf(users),
          mu: ratings.mu,
          games: ratings.games,
          isEstablished: ratings.isEstablished,
        })
        .from(ratings)
        .innerJoin(users, eq(users.id, ratings.userId))
        .where(and(eq(ratings.rules, rules), isPublic))
        .orderBy(desc(ratings.isEstablished), desc(ratings.mu), ratings.userId)
        .limit(limit),
    topScores: (
      rules: RulesGroup,
      week: number,
      limit: number,
    ): Promise<(Look & { total: number; gameId: string })[]> =>
      orm
        .select({ ...lookOf(users), total: bests.total, gameId: bests.gameId })
        .from(bests)
        .innerJoin(users, eq(users.id, bests.userId))
        .where(and(eq(bests.rules, rules), eq(bests.week, week), isPublic))
        .orderBy(desc(bests.total), bests.userId)
        .limit(limit),
  };
}
