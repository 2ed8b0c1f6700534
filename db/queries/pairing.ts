import { and, count, eq, gt, inArray, isNull, ne, notExists, or } from "drizzle-orm";
import { kindsWhere } from "@/lib/core/game/kinds";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import type { BatchStep, Database } from "../engine/database";

/** Of two who have both found nobody waiting, only one gets to wait. The other looks again, and finds them. */
export function rivalGameSteps({ orm, tables: { marks } }: Database, seen: number | undefined): BatchStep[] {
  if (seen === undefined) return [];
  const value = seen + 1;
  return [
    {
      guard: orm
        .insert(marks)
        .values({ name: "rival-games", value })
        .onConflictDoUpdate({ target: marks.name, set: { value }, setWhere: eq(marks.value, seen) }),
    },
  ];
}

/** The games that wait for a rival. */
export function pairingQueries({ orm, tables: { games, seats, users, blocks, marks } }: Database) {
  const isWaiting = and(
    inArray(
      games.kind,
      kindsWhere(({ seating }) => seating === "by-pairing"),
    ),
    eq(games.status, "playing"),
    notExists(
      orm
        .select({ seat: seats.seat })
        .from(seats)
        .where(and(eq(seats.gameId, games.id), gt(seats.seat, 0))),
    ),
  );
  return {
    madeSoFar: async (): Promise<number> =>
      (await orm.select().from(marks).where(eq(marks.name, "rival-games")))[0]?.value ?? 0,
    /** The first few that this user may join, by how long they have waited. */
    oldestFor: async (userId: string, rules: RuleSetId): Promise<string[]> => {
      const block = orm
        .select({ id: blocks.userId })
        .from(blocks)
        .where(
          or(
            and(eq(blocks.userId, userId), eq(blocks.blockedId, games.hostId)),
            and(eq(blocks.userId, games.hostId), eq(blocks.blockedId, userId)),
          ),
        );
      const oldest = await orm
        .select({ id: games.id })
        .from(games)
        .innerJoin(users, eq(users.id, games.hostId))
        .where(
          and(
            isWaiting,
            eq(games.rules, rules),
            ne(games.hostId, userId),
            isNull(users.suspendedAt),
            notExists(block),
          ),
        )
        .orderBy(games.createdAt, games.id)
        .limit(20);
      return oldest.map(({ id }) => id);
    },
    countOf: async (userId: string): Promise<number> =>
      (
        await orm
          .select({ count: count() })
          .from(games)
          .where(and(isWaiting, eq(games.hostId, userId)))
      )[0]?.count ?? 0,
  };
}
