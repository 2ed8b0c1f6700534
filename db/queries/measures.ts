import { and, desc, eq, inArray, isNotNull, isNull, ne, notExists, or } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";
import { touchingGames } from "./holidays";
import type { User } from "./users";

export type RetiredName = Tables["retiredNames"]["$inferSelect"];
/** The columns that say since when a measure has been in force. */
export type Measure = "silencedAt" | "suspendedAt";

/** What the operator does to a user. */
export interface MeasureQueries {
  readonly set: (userId: string, measure: Measure, since: number | null) => Promise<void>;
  /** Everyone who is silenced, suspended or renamed. */
  readonly userIds: () => Promise<string[]>;
  /** Retires a name, or gives a retired one back. False when the name is taken, or the user's has changed meanwhile. */
  readonly rename: (
    user: User,
    to: Pick<User, "name" | "nameKey" | "looseName">,
    change: { readonly retires: RetiredName } | { readonly restores: RetiredName },
  ) => Promise<boolean>;
  readonly markTold: (userId: string) => Promise<void>;
  readonly retiredAs: (hash: string) => Promise<RetiredName[]>;
  /** Newest first. */
  readonly retiredFrom: (userId: string) => Promise<RetiredName[]>;
  /** Frees a name whose user is deleted. False if there is none. */
  readonly release: (hash: string) => Promise<boolean>;
}

export function measureQueries(database: Database): MeasureQueries {
  const {
    orm,
    tables: { users, seats, retiredNames },
    batch,
  } = database;
  return {
    set: async (userId, measure, since) => {
      await batch([
        orm
          .update(users)
          .set({ [measure]: since })
          .where(eq(users.id, userId)),
        touchingGames(database, userId, "open"),
      ]);
    },
    userIds: async () => {
      const isRenamed = inArray(users.id, orm.select({ id: retiredNames.userId }).from(retiredNames));
      const rows = await orm
        .select({ id: users.id })
        .from(users)
        .where(or(isNotNull(users.silencedAt), isNotNull(users.suspendedAt), isRenamed))
        .orderBy(users.createdAt, users.id);
      return rows.map(({ id }) => id);
    },
    rename: ({ id, name }, to, change) => {
      const holder = orm
        .select({ id: users.id })
        .from(users)
        .where(and(eq(users.nameKey, to.nameKey ?? ""), ne(users.id, id)));
      const own = orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, id));
      return batch([
        {
          guard: orm
            .update(users)
            .set({ ...to, hasNewName: true })
            .where(and(eq(users.id, id), eq(users.name, name), notExists(holder))),
        },
        touchingGames(database, id, "all"),
        // On a shared device, they will have typed it for their seat.
        orm
          .update(seats)
          .set({ label: to.name })
          .where(and(eq(seats.label, name), inArray(seats.gameId, own))),
        "retires" in change
          ? orm.insert(retiredNames).values(change.retires)
          : orm.delete(retiredNames).where(eq(retiredNames.id, change.restores.id)),
      ]);
    },
    markTold: async (userId) => {
      await orm.update(users).set({ hasNewName: false }).where(eq(users.id, userId));
    },
    retiredAs: (hash) => orm.select().from(retiredNames).where(eq(retiredNames.hash, hash)),
    retiredFrom: (userId) =>
      orm.select().from(retiredNames).where(eq(retiredNames.userId, userId)).orderBy(desc(retiredNames.at)),
    release: (hash) =>
      batch([
        {
          guard: orm
            .delete(retiredNames)
            .where(and(eq(retiredNames.hash, hash), isNull(retiredNames.userId))),
        },
      ]),
  };
}
