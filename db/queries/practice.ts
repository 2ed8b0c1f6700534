import { and, asc, between, desc, eq, gt, isNotNull, notExists, type SQL } from "drizzle-orm";
import type { HabitCosts } from "@/lib/core/practice/diagnosis";
import type { Database, Tables } from "../engine/database";

export type ExerciseRow = Tables["exercises"]["$inferSelect"];
export type ExerciseKey = Pick<ExerciseRow, "gameId" | "round" | "rollsLeft">;
export type Progress = Pick<ExerciseRow, "dueAt" | "rightInARow" | "memory">;

export function practiceQueries({ orm, batch, tables: { exercises, studiedGames, seats, users } }: Database) {
  const finishedBy = (userId: string): SQL | undefined =>
    and(eq(seats.userId, userId), eq(seats.stage, "finished"));
  const isStudied = and(eq(studiedGames.userId, seats.userId), eq(studiedGames.gameId, seats.gameId));
  const withKey = (userId: string, { gameId, round, rollsLeft }: ExerciseKey): SQL | undefined =>
    and(
      eq(exercises.userId, userId),
      eq(exercises.gameId, gameId),
      eq(exercises.round, round),
      eq(exercises.rollsLeft, rollsLeft),
    );
  const first = async (userId: string, when: SQL, order: SQL): Promise<ExerciseRow | undefined> =>
    (
      await orm
        .select()
        .from(exercises)
        .where(and(eq(exercises.userId, userId), when))
        .orderBy(order)
        .limit(1)
    )[0];

  return {
    /** A user's last finished games, the latest first. */
    latestGames: async (userId: string, limit: number): Promise<{ gameId: string; isStudied: boolean }[]> => {
      const rows = await orm
        .select({ gameId: seats.gameId, studiedId: studiedGames.gameId })
        .from(seats)
        .leftJoin(studiedGames, isStudied)
        .where(finishedBy(userId))
        .orderBy(desc(seats.since))
        .limit(limit);
      return rows.map(({ gameId, studiedId }) => ({ gameId, isStudied: studiedId !== null }));
    },
    hasStudied: async (userId: string, gameId: string): Promise<boolean> => {
      const isThis = and(eq(studiedGames.userId, userId), eq(studiedGames.gameId, gameId));
      return (await orm.select({ id: studiedGames.gameId }).from(studiedGames).where(isThis)).length > 0;
    },
    /** The latest first. */
    unstudiedGames: async (userId: string): Promise<string[]> => {
      const rows = await orm
        .select({ gameId: seats.gameId })
        .from(seats)
        .where(
          and(
            finishedBy(userId),
            notExists(orm.select({ id: studiedGames.gameId }).from(studiedGames).where(isStudied)),
          ),
        )
        .orderBy(desc(seats.since));
      return rows.map(({ gameId }) => gameId);
    },
    /** Stores nothing for a game that has been studied, or a user who has been deleted, meanwhile. */
    addGame: async (
      game: Tables["studiedGames"]["$inferInsert"],
      found: readonly Tables["exercises"]["$inferInsert"][],
    ): Promise<void> => {
      await batch([
        {
          guard: orm
            .update(users)
            .set({ id: game.userId })
            .where(and(eq(users.id, game.userId), isNotNull(users.name))),
        },
        { guard: orm.insert(studiedGames).values(game).onConflictDoNothing() },
        ...(found.length > 0 ? [orm.insert(exercises).values([...found])] : []),
      ]);
    },
    /** Of those among the last games that have any, the oldest first. */
    habitCosts: async (userId: string, games: number): Promise<HabitCosts[]> => {
      const rows = await orm
        .select({ costs: studiedGames.costs })
        .from(studiedGames)
        .where(eq(studiedGames.userId, userId))
        .orderBy(desc(studiedGames.endedAt))
        .limit(games);
      return rows.flatMap(({ costs }) => costs ?? []).reverse();
    },
    byKey: async (userId: string, key: ExerciseKey): Promise<ExerciseRow | undefined> =>
      (await orm.select().from(exercises).where(withKey(userId, key)))[0],
    /** The one that has been due for longest, or else the costliest that is new. */
    next: async (userId: string, now: number): Promise<ExerciseRow | undefined> =>
      (await first(userId, between(exercises.dueAt, 1, now), asc(exercises.dueAt))) ??
      first(userId, eq(exercises.dueAt, 0), desc(exercises.cost)),
    nextReturn: async (userId: string, now: number): Promise<number | undefined> =>
      (await first(userId, gt(exercises.dueAt, now), asc(exercises.dueAt)))?.dueAt ?? undefined,
    /** Changes nothing if it has been answered since it was read. */
    setProgress: async (
      { userId, dueAt, ...key }: ExerciseRow & { dueAt: number },
      progress: Progress,
    ): Promise<void> => {
      await orm
        .update(exercises)
        .set(progress)
        .where(and(withKey(userId, key), eq(exercises.dueAt, dueAt)));
    },
    ofGame: (userId: string, gameId: string): Promise<ExerciseRow[]> =>
      orm
        .select()
        .from(exercises)
        .where(and(eq(exercises.userId, userId), eq(exercises.gameId, gameId)))
        .orderBy(exercises.round, desc(exercises.rollsLeft)),
  };
}
