import { and, eq } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";

export type Identity = Pick<Tables["identities"]["$inferSelect"], "issuer" | "subject">;

export function linkIdentityStep(
  { orm, tables }: Database,
  userId: string,
  { issuer, subject }: Identity,
): BatchStep {
  return { guard: orm.insert(tables.identities).values({ userId, issuer, subject }).onConflictDoNothing() };
}

export function identityQueries(database: Database) {
  const { orm, batch } = database;
  const { identities } = database.tables;
  const { issuer, subject, userId } = identities;
  return {
    userIdOf: async (identity: Identity): Promise<string | undefined> =>
      (
        await orm
          .select({ userId })
          .from(identities)
          .where(and(eq(issuer, identity.issuer), eq(subject, identity.subject)))
      )[0]?.userId,
    ofUser: (id: string): Promise<Identity[]> =>
      orm.select({ issuer, subject }).from(identities).where(eq(userId, id)),
    /** False when it belongs to someone already, or the user has another from that issuer. */
    link: (id: string, identity: Identity): Promise<boolean> =>
      batch([linkIdentityStep(database, id, identity)]),
    unlink: async (id: string, from: string): Promise<void> => {
      await orm.delete(identities).where(and(eq(userId, id), eq(issuer, from)));
    },
  };
}
