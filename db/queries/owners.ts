import { and, desc, eq, gt, isNotNull, notExists } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";
import { updateUserStep } from "./users";

export type LogEntry = Tables["ownerLog"]["$inferSelect"];

/** Who owns the server, and what they have done. */
export function ownerQueries(database: Database) {
  const { orm, batch } = database;
  const { users, ownerLinks, ownerLog } = database.tables;
  const owners = orm.select({ id: users.id }).from(users).where(eq(users.isOwner, true));
  const isLive = (hash: string, now: number): ReturnType<typeof and> =>
    and(eq(ownerLinks.hash, hash), gt(ownerLinks.expiresAt, now), notExists(owners));
  return {
    ids: async (): Promise<string[]> => (await owners).map(({ id }) => id),
    addLink: async (link: Tables["ownerLinks"]["$inferInsert"]): Promise<void> => {
      await orm.insert(ownerLinks).values(link);
    },
    hasLink: async (hash: string, now: number): Promise<boolean> =>
      (await orm.select().from(ownerLinks).where(isLive(hash, now))).length > 0,
    /** False unless the link was still good. It ends all others. */
    claim: (hash: string, userId: string, now: number): Promise<boolean> =>
      batch([
        { guard: orm.delete(ownerLinks).where(isLive(hash, now)) },
        orm.delete(ownerLinks),
        {
          guard: orm
            .update(users)
            .set({ isOwner: true })
            .where(and(eq(users.id, userId), isNotNull(users.name))),
        },
      ]),
    setRole: async (userId: string, isOwner: boolean): Promise<void> => {
      await batch([orm.delete(ownerLinks), updateUserStep(database, userId, { isOwner })]);
    },
    log: async (entry: LogEntry): Promise<void> => {
      await orm.insert(ownerLog).values(entry);
    },
    /** Newest first. */
    entries: (offset: number, limit: number): Promise<LogEntry[]> =>
      orm.select().from(ownerLog).orderBy(desc(ownerLog.at), desc(ownerLog.id)).limit(limit).offset(offset),
    entriesBy: (ownerId: string): Promise<LogEntry[]> =>
      orm.select().from(ownerLog).where(eq(ownerLog.ownerId, ownerId)).orderBy(ownerLog.at),
  };
}
