import {
  and,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  isNull,
  ne,
  notExists,
  notInArray,
  or,
  sql,
  type SQL,
} from "drizzle-orm";
import type { Database, Step, Tables } from "../engine/database";
import { type Identity, linkingIdentity } from "./identities";
import { addingJobs, type NewJob } from "./jobs";
import { prepare } from "./prepare";

type UserRow = Tables["users"]["$inferSelect"];
export type Link = Tables["links"]["$inferSelect"];

/** An account that has not been deleted. */
export type User = UserRow & { readonly name: string };

export type Preferences = Pick<
  UserRow,
  "timeZone" | "isPrivate" | "alertByMail" | "alertByPush" | "colour" | "emoji" | "confirmsScores"
>;

export interface UserQueries {
  /** False when the name or the identity is taken. */
  readonly create: (
    user: Tables["users"]["$inferInsert"],
    jobs: readonly NewJob[],
    identity?: Identity,
  ) => Promise<boolean>;
  /**
   * Gives a guest's row all that an account has, and ends their sessions on every device but that of `sessionId`.
   * False when the name or the identity is taken.
   */
  readonly promote: (sessionId: string, ...account: Parameters<UserQueries["create"]>) => Promise<boolean>;
  readonly isEmpty: () => Promise<boolean>;
  readonly byId: (id: string) => Promise<User | undefined>;
  readonly byLooseName: (looseName: string) => Promise<User[]>;
  readonly privateAmong: (ids: readonly string[]) => Promise<string[]>;
  readonly withoutLooseName: (limit: number) => Promise<User[]>;
  readonly setLooseNames: (keys: readonly { id: string; looseName: string }[]) => Promise<void>;
  /** Several, since a family may share an address. The oldest comes first. */
  readonly byConfirmedEmail: (email: string) => Promise<User[]>;
  readonly setPreferences: (
    id: string,
    preferences: Partial<
      Preferences & Pick<UserRow, "lastChoices" | "language" | "languageIsChosen" | "timeZoneIsChosen">
    >,
  ) => Promise<void>;
  /** The address starts unconfirmed, and links sent to the old one stop working. */
  readonly setEmail: (id: string, email: string | null, jobs: readonly NewJob[]) => Promise<void>;
  /** Sets what will replace the confirmed address. Earlier links to confirm one stop working. */
  readonly setPendingEmail: (id: string, email: string | null, jobs: readonly NewJob[]) => Promise<void>;
  /**
   * Ends every session but `keep`, and every link that lets someone in. A reset also calls off a change of address.
   * False when the proof has been overtaken.
   */
  readonly setPassword: (
    id: string,
    passwordHash: string,
    proof: { readonly replaces: string | null; readonly keep: string } | { readonly link: Link },
  ) => Promise<boolean>;
  readonly signOutEverywhere: (id: string) => Promise<void>;
  /** False unless the link was still unused. */
  readonly useUp: (link: Link) => Promise<boolean>;
  readonly addLink: (link: Link) => Promise<void>;
  readonly link: (hash: string, purpose: Link["purpose"], now: number) => Promise<Link | undefined>;
  /**
   * A pending address takes the old one's place. False unless the link still stands. It is not used up, since
   * confirming twice does no harm.
   */
  readonly confirmEmail: (link: Link) => Promise<boolean>;
  /** The waiting mails that hold what someone typed. */
  readonly accountMails: () => Promise<{ key: string; payload: unknown }[]>;
  /** Removes all that is personal. The row stays, nameless, for the games that refer to it. */
  readonly anonymise: (id: string, jobKeys: readonly string[]) => Promise<void>;
}

function isLive(row: UserRow): row is User {
  return row.name !== null;
}

export function userQueries(database: Database): UserQueries {
  const {
    orm,
    tables: {
      users,
      sessions,
      subscriptions,
      links,
      blocks,
      messages,
      identities,
      happenings,
      readings,
      seats,
      jobs,
      reports,
      retiredNames,
    },
    batch,
  } = database;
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
  const setting = (id: string, values: Partial<UserRow>): Step =>
    orm
      .update(users)
      .set(values)
      .where(and(eq(users.id, id), isNotNull(users.name)));
  const usingUp = (link: Link): Step => ({ guard: orm.delete(links).where(eq(links.hash, link.hash)) });

  const isChangingEmail = (id: string): SQL =>
    exists(
      orm
        .select({ id: users.id })
        .from(users)
        .where(and(eq(users.id, id), isNotNull(users.pendingEmail))),
    );
  const voidingLinks = (id: string, purpose: Link["purpose"], condition?: SQL): Step =>
    orm.delete(links).where(and(eq(links.userId, id), eq(links.purpose, purpose), condition));

  function endingSessions(id: string, only?: SQL): Step[] {
    const ended = and(eq(sessions.userId, id), only);
    return [
      orm
        .delete(subscriptions)
        .where(inArray(subscriptions.sessionId, orm.select({ id: sessions.id }).from(sessions).where(ended))),
      orm.delete(sessions).where(ended),
    ];
  }

  return {
    create: (user, jobs, identity) =>
      batch([
        { guard: orm.insert(users).values(user).onConflictDoNothing() },
        ...(identity ? [linkingIdentity(database, user.id, identity)] : []),
        ...addingJobs(database, jobs),
      ]),
    promote: (sessionId, { id, createdAt, ...account }, added, identity) => {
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
        ...(identity ? [linkingIdentity(database, id, identity)] : []),
        ...endingSessions(id, notInArray(device, ownDevice)),
        orm.delete(links).where(eq(links.userId, id)),
        ...addingJobs(database, added),
      ]);
    },
    isEmpty: async () => (await orm.select({ id: users.id }).from(users).limit(1)).length === 0,
    byId: async (id) => (await selectById.execute({ id })).find(isLive),
    byLooseName: async (looseName) => (await selectByName.execute({ looseName })).filter(isLive),
    privateAmong: async (ids) =>
      (await where(and(inArray(users.id, [...ids]), eq(users.isPrivate, true)))).map(({ id }) => id),
    withoutLooseName: async (limit) =>
      (
        await orm
          .select()
          .from(users)
          .where(and(isNull(users.looseName), isNotNull(users.nameKey)))
          .limit(limit)
      ).filter(isLive),
    setLooseNames: async (keys) => {
      await batch(keys.map(({ id, looseName }) => setting(id, { looseName })));
    },
    byConfirmedEmail: (email) => where(and(eq(users.email, email), eq(users.emailConfirmed, true))),
    setPreferences: async (id, preferences) => {
      await batch([setting(id, preferences)]);
    },
    setEmail: async (id, email, jobs) => {
      await batch([
        setting(id, { email, emailConfirmed: false, pendingEmail: null }),
        orm.delete(links).where(eq(links.userId, id)),
        ...addingJobs(database, jobs),
      ]);
    },
    setPendingEmail: async (id, pendingEmail, jobs) => {
      await batch([
        setting(id, { pendingEmail }),
        voidingLinks(id, "confirm"),
        ...addingJobs(database, jobs),
      ]);
    },
    setPassword: (id, passwordHash, proof) => {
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
              usingUp(proof.link),
              ...endingSessions(id),
              voidingLinks(id, "confirm", isChangingEmail(id)),
              setting(id, { pendingEmail: null }),
            ]
          : endingSessions(id, ne(sessions.id, proof.keep))),
        orm.delete(links).where(and(eq(links.userId, id), ne(links.purpose, "confirm"))),
      ]);
    },
    signOutEverywhere: async (id) => {
      await batch(endingSessions(id));
    },
    useUp: (link) => batch([usingUp(link)]),
    addLink: async (link) => {
      await orm.insert(links).values(link);
    },
    link: async (hash, purpose, now) =>
      (
        await orm
          .select()
          .from(links)
          .where(and(eq(links.hash, hash), eq(links.purpose, purpose), gt(links.expiresAt, now)))
      )[0],
    confirmEmail: (link) =>
      batch([
        { guard: orm.update(links).set(link).where(eq(links.hash, link.hash)) },
        voidingLinks(link.userId, "reset", isChangingEmail(link.userId)),
        orm
          .update(users)
          .set({
            email: sql`coalesce(${users.pendingEmail}, ${users.email})`,
            emailConfirmed: true,
            pendingEmail: null,
          })
          .where(eq(users.id, link.userId)),
      ]),
    accountMails: () =>
      orm
        .select({ key: jobs.key, payload: jobs.payload })
        .from(jobs)
        .where(inArray(jobs.kind, ["confirm-mail", "new-address-mail", "reset-mail"])),
    anonymise: async (id, jobKeys) => {
      await batch([
        ...endingSessions(id),
        orm.delete(links).where(eq(links.userId, id)),
        orm.delete(identities).where(eq(identities.userId, id)),
        orm.delete(happenings).where(eq(happenings.userId, id)),
        orm.delete(jobs).where(inArray(jobs.key, [...jobKeys])),
        // Dice that were rolled cannot be verified without the phrase.
        orm
          .update(seats)
          .set({ phrase: "" })
          .where(and(eq(seats.userId, id), eq(seats.stage, "cancelled"))),
        orm.delete(readings).where(eq(readings.userId, id)),
        orm
          .update(seats)
          .set({ label: null })
          .where(
            and(
              isNotNull(seats.label),
              inArray(seats.gameId, orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, id))),
            ),
          ),
        orm.delete(messages).where(eq(messages.userId, id)),
        orm.delete(reports).where(eq(reports.subjectId, id)),
        orm.update(reports).set({ reporterId: null }).where(eq(reports.reporterId, id)),
        orm.update(retiredNames).set({ userId: null, name: null }).where(eq(retiredNames.userId, id)),
        orm.delete(blocks).where(or(eq(blocks.userId, id), eq(blocks.blockedId, id))),
        setting(id, {
          name: null,
          nameKey: null,
          looseName: null,
          passwordHash: null,
          email: null,
          emailConfirmed: false,
          pendingEmail: null,
          timeZone: "UTC",
          timeZoneIsChosen: false,
          language: null,
          languageIsChosen: false,
          colour: null,
          emoji: null,
          lastChoices: null,
          holidays: null,
          silencedAt: null,
          suspendedAt: null,
        }),
      ]);
    },
  };
}
