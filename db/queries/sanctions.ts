import { and, desc, eq, inArray, isNotNull, isNull, ne, notExists, or } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";
import { renameSteps, touchOpenGamesStep } from "./game-writes";
import type { User } from "./users";

export type RetiredName = Tables["retiredNames"]["$inferSelect"];
/** The columns that say since when a sanction has been in force. */
export type Sanction = "silencedAt" | "suspendedAt";

/** What the operator does to a user. */
export function sanctionQueries(database: Database) {
  const { orm, batch } = database;
  const { users, retiredNames } = database.tables;
  return {
    set: async (userId: string, sanction: Sanction, since: number | null): Promise<void> => {
      await batch([
        orm
          .update(users)
          .set({ [sanction]: since })
          .where(eq(users.id, userId)),
        touchOpenGamesStep(database, userId),
      ]);
    },
    /** Everyone who is silenced, suspended or renamed. */
    userIds: async (): Promise<string[]> => {
      const isRenamed = inArray(users.id, orm.select({ id: retiredNames.userId }).from(retiredNames));
      const rows = await orm
        .select({ id: users.id })
        .from(users)
        .where(or(isNotNull(users.silencedAt), isNotNull(users.suspendedAt), isRenamed))
        .orderBy(users.createdAt, users.id);
      return rows.map(({ id }) => id);
    },
    /** Retires a name, or gives a retired one back. False when the name is taken, or the user's has changed meanwhile. */
    rename: (
      { id, name }: User,
      to: Pick<User, "name" | "nameKey" | "looseName">,
      change: { readonly retires: RetiredName } | { readonly restores: RetiredName },
    ): Promise<boolean> => {
      const holder = orm
        .select({ id: users.id })
        .from(users)
        .where(and(eq(users.nameKey, to.nameKey ?? ""), ne(users.id, id)));
      return batch([
        {
          guard: orm
            .update(users)
            .set({ ...to, hasNewName: true })
            .where(and(eq(users.id, id), eq(users.name, name), notExists(holder))),
        },
        ...renameSteps(database, id, name, to.name),
        "retires" in change
          ? orm.insert(retiredNames).values(change.retires)
          : orm.delete(retiredNames).where(eq(retiredNames.id, change.restores.id)),
      ]);
    },
    acknowledgeNewName: async (userId: string): Promise<void> => {
      await orm.update(users).set({ hasNewName: false }).where(eq(users.id, userId));
    },
    retiredAs: (hash: string): Promise<RetiredName[]> =>
      orm.select().from(retiredNames).where(eq(retiredNames.hash, hash)),
    /** Newest first. */
    retiredFrom: (userId: string): Promise<RetiredName[]> =>
      orm.select().from(retiredNames).where(eq(retiredNames.userId, userId)).orderBy(desc(retiredNames.at)),
    /** Frees a name whose user is deleted. False if there is none. */
    release: (hash: string): Promise<boolean> =>
      batch([
        {
          guard: orm
            .delete(retiredNames)
            .where(and(eq(retiredNames.hash, hash), isNull(retiredNames.userId))),
        },
      ]),
  };
}
