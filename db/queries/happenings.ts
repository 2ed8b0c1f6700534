import { and, desc, eq, gt, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Look } from "@/lib/core/game/game";
import type { Database, Step, Tables } from "../engine/database";
import { lookOf } from "./look";

export type NewHappening = Omit<Tables["happenings"]["$inferSelect"], "isDismissed">;

export interface HappeningRow extends Pick<NewHappening, "gameId" | "kind" | "at"> {
  readonly otherName: string | null;
  readonly isOtherGuest: boolean;
}

/** All lists are newest first. */
export interface HappeningQueries {
  readonly inGame: (userId: string, gameId: string) => Promise<HappeningRow[]>;
  /** The latest hundred. */
  readonly undismissed: (userId: string, since: number) => Promise<HappeningRow[]>;
  readonly all: (userId: string) => Promise<HappeningRow[]>;
  /** Those whom the host has removed from a game, unless they have been deleted or suspended since. */
  readonly removedFrom: (gameId: string) => Promise<(Look & { id: string })[]>;
  /** Format 6 kept no seat at an open table, and stored an invitation to one here. */
  readonly storedInvitations: () => Promise<{ userId: string; gameId: string; isDismissed: boolean }[]>;
  readonly forgetInvitation: (userId: string, gameId: string) => Promise<void>;
  readonly forgetRemoval: (userIds: readonly string[], gameId: string) => Promise<void>;
  readonly dismiss: (userId: string, gameId: string) => Promise<void>;
}

/** For writing them in the same batch as their cause. */
export function addingHappenings(
  { orm, tables: { happenings } }: Database,
  added: readonly NewHappening[],
): Step[] {
  const target = [happenings.userId, happenings.gameId, happenings.kind, happenings.otherId];
  return added.map((row) =>
    orm
      .insert(happenings)
      .values(row)
      .onConflictDoUpdate({ target, set: { at: row.at, isDismissed: false } }),
  );
}

export function happeningQueries({ orm, tables: { happenings, users } }: Database): HappeningQueries {
  const { userId, gameId, kind, at, otherId, isDismissed } = happenings;
  const where = (id: string, condition?: SQL, limit = Number.MAX_SAFE_INTEGER): Promise<HappeningRow[]> =>
    orm
      .select({ gameId, kind, at, otherName: users.name, isOtherGuest: users.isGuest })
      .from(happenings)
      .innerJoin(users, eq(users.id, otherId))
      .where(and(eq(userId, id), condition))
      .orderBy(desc(at), desc(kind))
      .limit(limit);
  const isInvitation = sql`${kind} = 'invited'`;
  return {
    inGame: (id, game) => where(id, eq(gameId, game)),
    undismissed: (id, since) => where(id, and(eq(isDismissed, false), gt(at, since)), 100),
    all: (id) => where(id),
    removedFrom: (game) =>
      orm
        .select({ id: users.id, ...lookOf(users) })
        .from(happenings)
        .innerJoin(users, eq(users.id, userId))
        .where(and(eq(gameId, game), eq(kind, "removed"), isNotNull(users.name), isNull(users.suspendedAt)))
        .orderBy(desc(at))
        .limit(20),
    storedInvitations: () =>
      orm.select({ userId, gameId, isDismissed }).from(happenings).where(isInvitation).orderBy(at, userId),
    forgetInvitation: async (id, game) => {
      await orm.delete(happenings).where(and(eq(userId, id), eq(gameId, game), isInvitation));
    },
    forgetRemoval: async (ids, game) => {
      await orm
        .delete(happenings)
        .where(and(inArray(userId, [...ids]), eq(gameId, game), eq(kind, "removed")));
    },
    dismiss: async (id, game) => {
      await orm
        .update(happenings)
        .set({ isDismissed: true })
        .where(and(eq(userId, id), eq(gameId, game)));
    },
  };
}
