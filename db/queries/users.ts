import { eq, type SQL } from "drizzle-orm";
import type { Database, Tables } from "../database";

type UserRow = Tables["users"]["$inferSelect"];

/** An account that has not been deleted. */
export type User = UserRow & { readonly name: string; readonly passwordHash: string };

export interface UserQueries {
  /** False when the name is taken. */
  readonly create: (user: Tables["users"]["$inferInsert"]) => Promise<boolean>;
  readonly byId: (id: string) => Promise<User | undefined>;
  readonly byNameKey: (nameKey: string) => Promise<User | undefined>;
}

function isLive(row: UserRow): row is User {
  return row.name !== null && row.passwordHash !== null;
}

export function userQueries({ orm, tables: { users }, batch }: Database): UserQueries {
  const where = async (condition: SQL | undefined): Promise<User[]> =>
    (await orm.select().from(users).where(condition)).filter(isLive);
  return {
    create: (user) => batch([{ guard: orm.insert(users).values(user).onConflictDoNothing() }]),
    byId: async (id) => (await where(eq(users.id, id)))[0],
    byNameKey: async (nameKey) => (await where(eq(users.nameKey, nameKey)))[0],
  };
}
