import { and, eq, gt, inArray, isNull, sql, type SQL } from "drizzle-orm";
import type { Holiday } from "@/lib/core/game/holiday";
import type { Look } from "@/lib/core/game/keeper";
import type { Database, BatchStep, Tables } from "../engine/database";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export interface SessionUser extends Look {
  readonly id: string;
  readonly name: string;
  readonly isGuest: boolean;
  readonly timeZone: string;
  readonly timeZoneIsChosen: boolean;
  readonly language: string | null;
  readonly languageIsChosen: boolean;
  readonly confirmsScores: boolean;
  readonly alertsOfferedIn: string | null;
  readonly holidays: readonly Holiday[] | null;
  readonly silencedAt: number | null;
  /** The operator has changed their name, and they have not been told yet. */
  readonly hasNewName: boolean;
  /** Of the server. */
  readonly isOwner: boolean;
  readonly signedInAt: number;
  readonly sessionExpiresAt: number;
}

export type Proof = { readonly passwordHash: string } | { readonly linkHash: string };

/** Ends a user's sessions, or `only` some, with their push subscriptions. */
export function endSessionsSteps(
  { orm, tables: { sessions, subscriptions } }: Database,
  id: string,
  only?: SQL,
): BatchStep[] {
  const ended = and(eq(sessions.userId, id), only);
  return [
    orm
      .delete(subscriptions)
      .where(inArray(subscriptions.sessionId, orm.select({ id: sessions.id }).from(sessions).where(ended))),
    orm.delete(sessions).where(ended),
  ];
}

export function sessionQueries({ orm, tables: { sessions, subscriptions, users, links }, batch }: Database) {
  const userOf = prepare(
    "session_user",
    orm
      .select({
        id: users.id,
        ...lookOf(users),
        timeZone: users.timeZone,
        timeZoneIsChosen: users.timeZoneIsChosen,
        language: users.language,
        languageIsChosen: users.languageIsChosen,
        confirmsScores: users.confirmsScores,
        alertsOfferedIn: users.alertsOfferedIn,
        holidays: users.holidays,
        silencedAt: users.silencedAt,
        hasNewName: users.hasNewName,
        isOwner: users.isOwner,
        signedInAt: sessions.signedInAt,
        sessionExpiresAt: sessions.expiresAt,
      })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(
        and(
          eq(sessions.id, sql.placeholder("id")),
          gt(sessions.expiresAt, sql.placeholder("now")),
          isNull(users.suspendedAt),
        ),
      ),
  );
  return {
    /** False unless the proof still stands: the user's password is still that one, or the link still unused. */
    create: (session: Tables["sessions"]["$inferInsert"], proof: Proof): Promise<boolean> =>
      batch([
        {
          guard:
            "linkHash" in proof
              ? orm.delete(links).where(eq(links.hash, proof.linkHash))
              : orm
                  .update(users)
                  .set(proof)
                  .where(and(eq(users.id, session.userId), eq(users.passwordHash, proof.passwordHash))),
        },
        orm.insert(sessions).values(session),
      ]),
    /** Nobody while the user is suspended. Their sessions are kept, and work again afterwards. */
    userOf: async (id: string, now: number): Promise<SessionUser | undefined> => {
      const [user] = await userOf.execute({ id, now });
      return typeof user?.name === "string" ? { ...user, name: user.name } : undefined;
    },
    extend: async (id: string, expiresAt: number): Promise<void> => {
      await batch([orm.update(sessions).set({ expiresAt }).where(eq(sessions.id, id))]);
    },
    /** A second session on the same device, which takes the push subscription along. False if the first has ended. */
    copy: async (id: string, newId: string): Promise<boolean> => {
      const [first] = await orm.select().from(sessions).where(eq(sessions.id, id));
      if (!first) return false;
      return batch([
        { guard: orm.update(sessions).set({ id }).where(eq(sessions.id, id)) },
        orm.insert(sessions).values({ ...first, id: newId, copyOf: first.copyOf ?? id }),
        orm.update(subscriptions).set({ sessionId: newId }).where(eq(subscriptions.sessionId, id)),
      ]);
    },
    remove: async (id: string): Promise<void> => {
      await orm.delete(sessions).where(eq(sessions.id, id));
    },
  };
}
