import { and, count, eq, gt, inArray, lt, max, notExists, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { kindsWhere } from "@/lib/core/game/kinds";
import type { RulesGroup } from "@/lib/core/rules/rule-sets";
import type { Database, BatchStep, Tables } from "../engine/database";
import { touchGamesStep } from "./game-writes";
import { jobSteps, type NewJob } from "./jobs";

type Row<Name extends keyof Tables> = Tables[Name]["$inferSelect"];

export interface StoredStatistics {
  readonly summaries: readonly Row<"summaries">[];
  readonly ratings: readonly Row<"ratings">[];
}

/** What one game changes. Rivals' figures are added to the stored ones, and a best is kept only if it is higher. */
export interface Tally extends StoredStatistics {
  readonly results: readonly Row<"results">[];
  readonly rivals: readonly Row<"rivals">[];
  readonly bests: readonly Row<"bests">[];
}

/** What takes the place of a user's statistics, when their games turn out to be another's. */
export type Recount = Pick<Tally, "summaries" | "rivals" | "bests">;

/** The next game to count, and the version of the statistics that it must be counted into. */
export interface NextToTally extends Row<"tallyOrder"> {
  readonly version: number;
}

function excluded(column: SQLiteColumn): ReturnType<typeof sql> {
  return sql`excluded.${sql.identifier(column.name)}`;
}

export function tallyQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { tallyOrder, marks, games, results, summaries, rivals, ratings, bests } = tables;
  const isVersion = eq(marks.name, "tally-version");
  const raiseVersion = { value: sql`${marks.value} + 1` };
  const unchangedSince = (version: number): BatchStep => ({
    guard: orm
      .update(marks)
      .set(raiseVersion)
      .where(and(isVersion, eq(marks.value, version))),
  });
  const setPosition = (value: number): BatchStep =>
    orm.update(marks).set({ value }).where(eq(marks.name, "tally-position"));
  const lastPosition = async (): Promise<number> =>
    (await orm.select({ last: max(tallyOrder.position) }).from(tallyOrder))[0]?.last ?? 0;

  async function addMarks(): Promise<void> {
    await orm
      .insert(marks)
      .values([
        { name: "tally-version", value: 0 },
        { name: "tally-position", value: 0 },
      ])
      .onConflictDoNothing();
  }

  function stepsFor(tally: Tally): BatchStep[] {
    const added = (column: SQLiteColumn): ReturnType<typeof sql> => sql`${column} + ${excluded(column)}`;
    return [
      tally.results.length > 0 && orm.insert(results).values([...tally.results]),
      tally.summaries.length > 0 &&
        orm
          .insert(summaries)
          .values([...tally.summaries])
          .onConflictDoUpdate({
            target: [summaries.userId, summaries.rules, summaries.scope],
            set: { summary: excluded(summaries.summary) },
          }),
      tally.ratings.length > 0 &&
        orm
          .insert(ratings)
          .values([...tally.ratings])
          .onConflictDoUpdate({
            target: [ratings.userId, ratings.rules],
            set: {
              mu: excluded(ratings.mu),
              sigma: excluded(ratings.sigma),
              games: excluded(ratings.games),
              isEstablished: excluded(ratings.isEstablished),
            },
          }),
      tally.rivals.length > 0 &&
        orm
          .insert(rivals)
          .values([...tally.rivals])
          .onConflictDoUpdate({
            target: [rivals.userId, rivals.rules, rivals.scope, rivals.opponent],
            set: { games: added(rivals.games), ahead: added(rivals.ahead), behind: added(rivals.behind) },
          }),
      tally.bests.length > 0 &&
        orm
          .insert(bests)
          .values([...tally.bests])
          .onConflictDoUpdate({
            target: [bests.rules, bests.week, bests.userId],
            set: { total: excluded(bests.total), gameId: excluded(bests.gameId) },
            setWhere: lt(bests.total, excluded(bests.total)),
          }),
    ].filter((step) => step !== false);
  }

  return {
    /** Gives a finished game its place in the order, unless it has one. False when another process took that place first. */
    enqueue: async (gameId: string): Promise<boolean> => {
      await orm
        .insert(tallyOrder)
        .values({ position: (await lastPosition()) + 1, gameId })
        .onConflictDoNothing();
      return (await orm.select().from(tallyOrder).where(eq(tallyOrder.gameId, gameId))).length > 0;
    },

    notEnqueued: async (): Promise<string[]> => {
      const isEnqueued = orm.select().from(tallyOrder).where(eq(tallyOrder.gameId, games.id));
      const rows = await orm
        .select({ id: games.id })
        .from(games)
        .where(
          and(
            eq(games.status, "finished"),
            inArray(
              games.kind,
              kindsWhere(({ counts }) => counts),
            ),
            notExists(isEnqueued),
          ),
        )
        .orderBy(games.endedAt, games.id);
      return rows.map(({ id }) => id);
    },
    lastPosition,
    queueSize: async (): Promise<number> =>
      (await orm.select({ games: count() }).from(tallyOrder))[0]?.games ?? 0,
    next: async (): Promise<NextToTally | undefined> => {
      const stored = await orm.select().from(marks);
      const [version, position] = ["tally-version", "tally-position"].map(
        (name) => stored.find((mark) => mark.name === name)?.value,
      );
      if (version === undefined) await addMarks();
      const [next] = await orm
        .select()
        .from(tallyOrder)
        .where(gt(tallyOrder.position, position ?? 0))
        .orderBy(tallyOrder.position)
        .limit(1);
      return next && { ...next, version: version ?? 0 };
    },
    version: async (): Promise<number> => {
      await addMarks();
      return (await orm.select().from(marks).where(isVersion))[0]?.value ?? 0;
    },
    /** The steps that put a recount in place of a user's sums, unless the statistics have changed since `version`. */
    recountSteps: (userId: string, recount: Recount, version: number): BatchStep[] => [
      unchangedSince(version),
      orm
        .delete(rivals)
        .where(
          and(
            eq(rivals.opponent, userId),
            inArray(
              rivals.userId,
              orm.select({ id: rivals.opponent }).from(rivals).where(eq(rivals.userId, userId)),
            ),
          ),
        ),
      ...[summaries, rivals, bests].map((table) => orm.delete(table).where(eq(table.userId, userId))),
      ...stepsFor({ ...recount, results: [], ratings: [] }),
    ],
    statisticsOf: async (userIds: readonly string[], rules: RulesGroup): Promise<StoredStatistics> => ({
      summaries: await orm
        .select()
        .from(summaries)
        .where(and(inArray(summaries.userId, [...userIds]), eq(summaries.rules, rules))),
      ratings: await orm
        .select()
        .from(ratings)
        .where(and(inArray(ratings.userId, [...userIds]), eq(ratings.rules, rules))),
    }),
    /** False if the statistics have changed since `next`. Without a tally, the game is passed over. */
    apply: ({ version, position, gameId }: NextToTally, tally?: Tally): Promise<boolean> =>
      batch([
        unchangedSince(version),
        setPosition(position),
        // So that a result page that is open shows the new ratings.
        touchGamesStep(database, eq(games.id, gameId)),
        ...(tally ? stepsFor(tally) : []),
      ]),
    /** Takes the next game out of the order, uncounted. False if the statistics have changed since `next`. */
    dequeue: ({ version, gameId }: NextToTally, jobs: readonly NewJob[]): Promise<boolean> =>
      batch([
        unchangedSince(version),
        orm.delete(tallyOrder).where(eq(tallyOrder.gameId, gameId)),
        ...jobSteps(database, jobs),
      ]),
    // Summaries of the first version were stored without the mark.
    summaryVersion: async (): Promise<number> =>
      (await orm.select().from(marks).where(eq(marks.name, "summary-version")))[0]?.value ?? 1,
    /** Empties the statistics, to be filled with summaries of that version. */
    reset: async (value: number, jobs: readonly NewJob[]): Promise<void> => {
      await batch([
        orm
          .insert(marks)
          .values({ name: "summary-version", value })
          .onConflictDoUpdate({ target: marks.name, set: { value } }),
        orm.update(marks).set(raiseVersion).where(isVersion),
        setPosition(0),
        ...[results, summaries, rivals, ratings, bests].map((table) => orm.delete(table)),
        ...jobSteps(database, jobs),
      ]);
    },
  };
}
