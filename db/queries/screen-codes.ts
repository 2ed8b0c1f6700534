import { and, eq, gt, type SQL } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

type ScreenCode = Tables["screenCodes"]["$inferSelect"];

export function screenCodeQueries({ orm, batch, tables: { screenCodes } }: Database) {
  const first = async (which: SQL, after: number): Promise<ScreenCode | undefined> =>
    (
      await orm
        .select()
        .from(screenCodes)
        .where(and(which, gt(screenCodes.expiresAt, after)))
        .limit(1)
    )[0];
  return {
    /** These find only a code that expires later than `after`. */
    byCode: (code: string, after: number): Promise<ScreenCode | undefined> =>
      first(eq(screenCodes.code, code), after),
    ofGame: (gameId: string, after: number): Promise<ScreenCode | undefined> =>
      first(eq(screenCodes.gameId, gameId), after),

    /** False if the code is taken. */
    add: (row: ScreenCode): Promise<boolean> =>
      batch([{ guard: orm.insert(screenCodes).values(row).onConflictDoNothing() }]),
  };
}
