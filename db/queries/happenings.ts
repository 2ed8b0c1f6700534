import { and, desc, eq, gt, inArray, type SQL } from "drizzle-orm";
import type { Database, Step, Tables } from "../engine/database";

export type NewHappening = Omit<Tables["happenings"]["$inferSelect"], "isDismissed">;

export interface HappeningRow extends Pick<NewHappening, "gameId" | "kind" | "at"> {
  readonly otherName: string | null;
  readonly isOtherGuest: boolean;
}

/** All lists are newest first. */
export interface HappeningQueries {
  readonly inGame: (userId: string, gameId: string) => Promise<HappeningRow[]>;
  readonly undismissed: (userId: string, since: number) => Promise<HappeningRow[]>;
  readonly all: (userId: string) => Promise<HappeningRow[]>;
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
  const where = (id: string, condition?: SQL): Promise<HappeningRow[]> =>
    orm
      .select({ gameId, kind, at, otherName: users.name, isOtherGuest: users.isGuest })
      .from(happenings)
      .innerJoin(users, eq(users.id, otherId))
      .where(and(eq(userId, id), condition))
      .orderBy(desc(at), desc(kind));
  return {
    inGame: (id, game) => where(id, eq(gameId, game)),
    undismissed: (id, since) => where(id, and(eq(isDismissed, false), gt(at, since))),
    all: (id) => where(id),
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
