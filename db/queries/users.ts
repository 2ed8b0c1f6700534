import { and, eq, inArray, isNotNull, isNull, notExists, notInArray, sql, type SQL } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";
import { touchOpenGamesStep } from "./game-writes";
import { type Identity, linkIdentityStep } from "./identities";
import { jobSteps, type NewJob } from "./jobs";
import { prepare } from "./prepare";
import { type Receipt, receiptSteps } from "./receipts";
import { endSessionsSteps } from "./sessions";

type UserRow = Tables["users"]["$inferSelect"];

/** An account that has not been deleted. */
export type User = UserRow & { readonly name: string };

export type Preferences = Pick<
  UserRow,
  "timeZone" | "isPrivate" | "alertByMail" | "alertByPush" | "colour" | "emoji" | "confirmsScores"
>;

function isLive(row: UserRow): row is User {
  return row.name !== null;
}

/** Changes a user, unless they have been deleted. */
export function updateUserStep(
  { orm, tables: { users } }: Database,
  id: string,
  values: Partial<UserRow>,
): BatchStep {
  return orm
    .update(users)
    .set(values)
    .where(and(eq(users.id, id), isNotNull(users.name)));
}

export function userQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { users, sessions, links } = tables;
  const where = async (condition: SQL | undefined): Promise<User[]> =>
    (await orm.select().from(users).where(condition).orderBy(users.createdAt)).filter(isLive);
  const selectById = prepare(
    "user",
    orm
      .select()
      .from(users)
      .where(eq(users.id, sql.placeholder("id"))),
  );
  const selectByName = prepare(
    "user_named",
    orm
      .select()
      .from(users)
      .where(eq(users.looseName, sql.placeholder("looseName"))),
  );

  return {
    /** False when the name or the identity is taken. */
    create: (
      user: Tables["users"]["$inferInsert"],
      jobs: readonly NewJob[],
      identity?: Identity,
      receipt?: Receipt,
    ): Promise<boolean> =>
      batch([
        ...receiptSteps(database, receipt),
        { guard: orm.insert(users).values(user).onConflictDoNothing() },
        ...(identity ? [linkIdentityStep(database, user.id, identity)] : []),
        ...jobSteps(database, jobs),
      ]),
    /**
     * Gives a guest's row all that an account has, and ends their sessions on every device but that of `sessionId`.
     * False when the name or the identity is taken.
     */
    promote: (
      sessionId: string,
      { id, createdAt, ...account }: Tables["users"]["$inferInsert"],
      added: readonly NewJob[],
      identity?: Identity,
      receipt?: Receipt,
    ): Promise<boolean> => {
      const device = sql<string>`coalesce(${sessions.copyOf}, ${sessions.id})`;
      const ownDevice = orm.select({ device }).from(sessions).where(eq(sessions.id, sessionId));
      const isTaken = orm
        .select({ id: users.id })
        .from(users)
        .where(eq(users.nameKey, account.nameKey ?? ""));
      return batch([
        {
          guard: orm
            .update(users)
            .set({ ...account, isGuest: false, hasNewName: false })
            .where(and(eq(users.id, id), eq(users.isGuest, true), notExists(isTaken))),
        },
        ...(identity ? [linkIdentityStep(database, id, identity)] : []),
        touchOpenGamesStep(database, id),
        ...endSessionsSteps(database, id, notInArray(device, ownDevice)),
        orm.delete(links).where(eq(links.userId, id)),
        ...jobSteps(database, added),
        ...receiptSteps(database, receipt),
      ]);
    },
    isEmpty: async (): Promise<boolean> =>
      (await orm.select({ id: users.id }).from(users).limit(1)).length === 0,
    byId: async (id: string): Promise<User | undefined> => (await selectById.execute({ id })).find(isLive),
    byLooseName: async (looseName: string): Promise<User[]> =>
      (await selectByName.execute({ looseName })).filter(isLive),
    privateAmong: async (ids: readonly string[]): Promise<string[]> =>
      (await where(and(inArray(users.id, [...ids]), eq(users.isPrivate, true)))).map(({ id }) => id),
    withoutLooseName: async (limit: number): Promise<User[]> =>
      (
        await orm
          .select()
          .from(users)
          .where(and(isNull(users.looseName), isNotNull(users.nameKey)))
          .limit(limit)
      ).filter(isLive),
    setLooseNames: async (keys: readonly { id: string; looseName: string }[]): Promise<void> => {
      await batch(keys.map(({ id, looseName }) => updateUserStep(database, id, { looseName })));
    },
    /** Several, since a family may share an address. The oldest comes first. */
    byConfirmedEmail: (email: string): Promise<User[]> =>
      where(and(eq(users.email, email), eq(users.emailConfirmed, true))),
    setPreferences: async (
      id: string,
      preferences: Partial<
        Preferences &
          Pick<
            UserRow,
            "alertsOfferedIn" | "lastChoices" | "language" | "languageIsChosen" | "timeZoneIsChosen"
          >
      >,
    ): Promise<void> => {
      await batch([updateUserStep(database, id, preferences)]);
    },
  };
}
