import { and, eq, isNotNull } from "drizzle-orm";
import type { Holiday } from "@/lib/core/game/holiday";
import type { Database } from "../engine/database";
import { touchOpenGamesStep } from "./game-writes";
import { jobSteps, type NewJob } from "./jobs";
import type { User } from "./users";

export function holidayQueries(database: Database) {
  const { orm, batch } = database;
  const { users } = database.tables;
  return {
    /** False when the user's holidays have changed since they were read. */
    replace: (
      { id, holidaysVersion }: User,
      holidays: readonly Holiday[],
      jobs: readonly NewJob[],
    ): Promise<boolean> =>
      batch([
        {
          guard: orm
            .update(users)
            .set({ holidays, holidaysVersion: holidaysVersion + 1 })
            .where(and(eq(users.id, id), isNotNull(users.name), eq(users.holidaysVersion, holidaysVersion))),
        },
        touchOpenGamesStep(database, id),
        ...jobSteps(database, jobs),
      ]),
  };
}
