import { and, eq, gt, inArray, sql, type SQLWrapper } from "drizzle-orm";
import type { BatchStep, Database, Tables } from "@/db/engine/database";
import type { Game } from "@/lib/core/game/game";
import { prepare } from "./prepare";

export type StoredTally = Tables["clubTallies"]["$inferSelect"];

/** Has these clubs, or all, count their games again. */
export function recountStep(
  { orm, tables: { clubTallies } }: Database,
  clubIds?: SQLWrapper | string[],
): BatchStep {
  return orm
    .update(clubTallies)
    .set({ until: 0, version: sql`${clubTallies.version} + 1` })
    .where(clubIds && inArray(clubTallies.clubId, clubIds));
}

/**
 * What a change to a club's game does to the tally. A game that ends after all that are counted is found by the next
 * count. Any other result, such as that of a corrected pad, has the club count again.
 */
export function tallySteps(
  { orm, tables: { clubTallies } }: Database,
  before: Game | undefined,
  after: Game,
): BatchStep[] {
  const ends = [before, after].flatMap((game) => (game?.status === "finished" && game.endedAt) || []);
  const isSameResult = before?.status === after.status && before.log.length === after.log.length;
  if (!after.clubId || ends.length === 0 || isSameResult) return [];
  const { until, version, clubId } = clubTallies;
  return [
    orm
      .update(clubTallies)
      .set({
        until: sql`case when ${until} >= ${Math.min(...ends)} then 0 else ${until} end`,
        version: sql`${version} + 1`,
      })
      .where(eq(clubId, after.clubId)),
  ];
}

export function clubTallyQueries(database: Database) {
  const { orm, batch } = database;
  const { clubTallies, games } = database.tables;
  const select = prepare(
    "club_tally",
    orm
      .select()
      .from(clubTallies)
      .where(eq(clubTallies.clubId, sql.placeholder("clubId"))),
  );
  const selectFinished = prepare(
    "club_finished",
    orm
      .select({ id: games.id, endedAt: sql`${games.endedAt}`.mapWith(Number) })
      .from(games)
      .where(
        and(
          eq(games.clubId, sql.placeholder("clubId")),
          eq(games.status, "finished"),
          gt(games.endedAt, sql.placeholder("after")),
        ),
      )
      .orderBy(games.endedAt, games.id),
  );

  return {
    load: async (clubId: string): Promise<StoredTally | undefined> => (await select.execute({ clubId }))[0],

    /** Oldest first. */
    finishedAfter: (clubId: string, after: number): Promise<{ id: string; endedAt: number }[]> =>
      selectFinished.execute({ clubId, after }),

    /** Stores nothing if a result has changed since the tally was loaded. */
    save: async ({ clubId, version, until, tally }: StoredTally): Promise<void> => {
      await orm
        .update(clubTallies)
        .set({ until, tally, version: version + 1 })
        .where(and(eq(clubTallies.clubId, clubId), eq(clubTallies.version, version)));
    },

    /** Has every club count again, and gives their ids. */
    reset: async (): Promise<string[]> => {
      await batch([recountStep(database)]);
      return (await orm.select({ id: clubTallies.clubId }).from(clubTallies)).map(({ id }) => id);
    },
  };
}
