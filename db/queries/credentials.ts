import { and, eq, exists, gt, isNotNull, isNull, ne, type SQL, sql } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";
import { jobSteps, type NewJob } from "./jobs";
import { type Receipt, receiptSteps } from "./receipts";
import { endSessionsSteps } from "./sessions";
import { updateUserStep } from "./users";

export type Link = Tables["links"]["$inferSelect"];

/** What lets a user in: their password, their mail address, and the links that are sent there or handed out. */
export function credentialQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { users, sessions, links } = tables;
  const consumeStep = (link: Link): BatchStep => ({
    guard: orm.delete(links).where(eq(links.hash, link.hash)),
  });

  const isChangingEmail = (id: string): SQL =>
    exists(
      orm
        .select({ id: users.id })
        .from(users)
        .where(and(eq(users.id, id), isNotNull(users.pendingEmail))),
    );
  const voidLinksStep = (id: string, purpose: Link["purpose"], condition?: SQL): BatchStep =>
    orm.delete(links).where(and(eq(links.userId, id), eq(links.purpose, purpose), condition));

  return {
    /** The address starts unconfirmed, and links sent to the old one stop working. */
    setEmail: async (id: string, email: string | null, jobs: readonly NewJob[]): Promise<void> => {
      await batch([
        updateUserStep(database, id, { email, emailConfirmed: false, pendingEmail: null }),
        orm.delete(links).where(eq(links.userId, id)),
        ...jobSteps(database, jobs),
      ]);
    },
    /** Sets what will replace the confirmed address. Earlier links to confirm one stop working. */
    setPendingEmail: async (
      id: string,
      pendingEmail: string | null,
      jobs: readonly NewJob[],
    ): Promise<void> => {
      await batch([
        updateUserStep(database, id, { pendingEmail }),
        voidLinksStep(id, "confirm"),
        ...jobSteps(database, jobs),
      ]);
    },
    /**
     * Ends every session but `keep`, and every link that lets someone in. A reset also calls off a change of address.
     * False when the proof has been overtaken.
     */
    setPassword: (
      id: string,
      passwordHash: string,
      proof: { readonly replaces: string | null; readonly keep: string } | { readonly link: Link },
      receipt?: Receipt,
    ): Promise<boolean> => {
      const isUnchanged =
        "link" in proof
          ? undefined
          : proof.replaces === null
            ? isNull(users.passwordHash)
            : eq(users.passwordHash, proof.replaces);
      return batch([
        // First, so that a sign-in with the old password either waits for this row or has its session ended.
        {
          guard: orm
            .update(users)
            .set({ passwordHash })
            .where(and(eq(users.id, id), isNotNull(users.name), isUnchanged)),
        },
        ...("link" in proof
          ? [
              consumeStep(proof.link),
              ...endSessionsSteps(database, id),
              voidLinksStep(id, "confirm", isChangingEmail(id)),
              updateUserStep(database, id, { pendingEmail: null }),
            ]
          : endSessionsSteps(database, id, ne(sessions.id, proof.keep))),
        orm.delete(links).where(and(eq(links.userId, id), ne(links.purpose, "confirm"))),
        ...receiptSteps(database, receipt),
      ]);
    },
    signOutEverywhere: (id: string, receipt?: Receipt): Promise<boolean> =>
      batch([...receiptSteps(database, receipt), ...endSessionsSteps(database, id)]),

    /** False unless the link was still unused. */
    consumeLink: (link: Link): Promise<boolean> => batch([consumeStep(link)]),
    addLink: async (link: Link): Promise<void> => {
      await orm.insert(links).values(link);
    },
    link: async (hash: string, purpose: Link["purpose"], now: number): Promise<Link | undefined> =>
      (
        await orm
          .select()
          .from(links)
          .where(and(eq(links.hash, hash), eq(links.purpose, purpose), gt(links.expiresAt, now)))
      )[0],
    /**
     * A pending address takes the old one's place. False unless the link still stands. It is not used up, since
     * confirming twice does no harm.
     */
    confirmEmail: (link: Link): Promise<boolean> =>
      batch([
        { guard: orm.update(links).set(link).where(eq(links.hash, link.hash)) },
        voidLinksStep(link.userId, "reset", isChangingEmail(link.userId)),
        orm
          .update(users)
          .set({
            email: sql`coalesce(${users.pendingEmail}, ${users.email})`,
            emailConfirmed: true,
            pendingEmail: null,
          })
          .where(eq(users.id, link.userId)),
      ]),
  };
}
