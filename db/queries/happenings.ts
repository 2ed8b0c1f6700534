import { and, desc, eq, gt, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Look } from "@/lib/core/game/keeper";
import type { Database, BatchStep, Tables } from "../engine/database";
import { lookOf } from "./look";

export type NewHappening = Omit<Tables["happenings"]["$inferSelect"], "isDismissed">;

export interface HappeningRow extends Pick<NewHappening, "gameId" | "kind" | "at"> {
  readonly otherId?: string;
  readonly otherName: string | null;
  readonly isOtherGuest: boolean;
}

/** For writing them in the same batch as their cause. */
export function happeningSteps(
  { orm, tables: { happenings } }: Database,
  added: readonly NewHappening[],
): BatchStep[] {
  const target = [happenings.userId, happenings.gameId, happenings.kind, happenings.otherId];
  return added.map((row) =>
    orm
      .insert(happenings)
      .values(row)
      .onConflictDoUpdate({ target, set: { at: row.at, isDismissed: false } }),
  );
}

/** All lists are newest first. */
export function happeningQueries({ orm, tables: { happenings, users } }: Database) {
  const { userId, gameId, kind, at, otherId, isDismissed } = happenings;
  const where = (id: string, condition?: SQL, limit = Number.MAX_SAFE_INTEGER): Promise<HappeningRow[]> =>
    orm
      .select({ gameId, kind, at, otherId, otherName: users.name, isOtherGuest: users.isGuest })
      .from(happenings)
      .innerJoin(users, eq(users.id, otherId))
      .where(and(eq(userId, id), condition))
      .orderBy(desc(at), desc(kind))
      .limit(limit);
  const isInvitation = sql`${kind} = 'invited'`;
  return {
    inGame: (id: string, game: string): Promise<HappeningRow[]> => where(id, eq(gameId, game)),
    /** The latest hundred. */
    undismissed: (id: string, since: number): Promise<HappeningRow[]> =>
      where(id, and(eq(isDismissed, false), gt(at, since)), 100),
    all: (id: string): Promise<HappeningRow[]> => where(id),
    /** Those whom the host has removed from a game, unless they have been deleted or suspended since. */
    removedFrom: (game: string): Promise<(Look & { id: string })[]> =>
      orm
        .select({ id: users.id, ...lookOf(users) })
        .from(happenings)
        .innerJoin(users, eq(users.id, userId))
        .where(and(eq(gameId, game), eq(kind, "removed"), isNotNull(users.name), isNull(users.suspendedAt)))
        .orderBy(desc(at))
        .limit(20),
    /** Format 6 kept no seat at an open table, and stored an invitation to one here. */
    storedInvitations: (): Promise<{ userId: string; gameId: string; isDismissed: boolean }[]> =>
      orm.select({ userId, gameId, isDismissed }).from(happenings).where(isInvitation).orderBy(at, userId),
    forgetInvitation: async (id: string, game: string): Promise<void> => {
      await orm.delete(happenings).where(and(eq(userId, id), eq(gameId, game), isInvitation));
    },
    forgetRemoval: async (ids: readonly string[], game: string): Promise<void> => {
      await orm
        .delete(happenings)
        .where(and(inArray(userId, [...ids]), eq(gameId, game), eq(kind, "removed")));
    },
    dismiss: async (id: string, game: string): Promise<void> => {
      await orm
        .update(happenings)
        .set({ isDismissed: true })
        .where(and(eq(userId, id), eq(gameId, game)));
    },
  };
}
