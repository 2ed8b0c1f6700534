import { and, eq } from "drizzle-orm";
import type { Database, Step, Tables } from "../engine/database";

export type Identity = Pick<Tables["identities"]["$inferSelect"], "issuer" | "subject">;

export interface IdentityQueries {
  readonly userIdOf: (identity: Identity) => Promise<string | undefined>;
  readonly ofUser: (userId: string) => Promise<Identity[]>;
  /** False when it belongs to someone already, or the user has another from that issuer. */
  readonly link: (userId: string, identity: Identity) => Promise<boolean>;
  readonly unlink: (userId: string, issuer: string) => Promise<void>;
}

export function linkingIdentity(
  { orm, tables }: Database,
  userId: string,
  { issuer, subject }: Identity,
): Step {
  return { guard: orm.insert(tables.identities).values({ userId, issuer, subject }).onConflictDoNothing() };
}

export function identityQueries(database: Database): IdentityQueries {
  const {
    orm,
    tables: { identities },
    batch,
  } = database;
  const { issuer, subject, userId } = identities;
  return {
    userIdOf: async (identity) =>
      (
        await orm
          .select({ userId })
          .from(identities)
          .where(and(eq(issuer, identity.issuer), eq(subject, identity.subject)))
      )[0]?.userId,
    ofUser: (id) => orm.select({ issuer, subject }).from(identities).where(eq(userId, id)),
    link: (id, identity) => batch([linkingIdentity(database, id, identity)]),
    unlink: async (id, from) => {
      await orm.delete(identities).where(and(eq(userId, id), eq(issuer, from)));
    },
  };
}
