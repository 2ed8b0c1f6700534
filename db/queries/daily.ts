import { and, between, count, desc, eq, gte, isNotNull, isNull, max, ne, sql } from "drizzle-orm";
import type { Game } from "@/lib/core/game/game";
import type { Look } from "@/lib/core/game/keeper";
import { traitsOf } from "@/lib/core/game/kinds";
import { summarise } from "@/lib/core/game/summary";
import type { Database, BatchStep } from "../engine/database";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export interface DailyTry {
  readonly gameId: string;
  readonly isOver: boolean;
  /** Null unless the card was played to its end. */
  readonly total: number | null;
}

export interface DailyLeader extends Look {
  readonly userId: string;
  readonly gameId: string;
  readonly total: number;
}

export interface TotalCount {
  readonly total: number;
  readonly players: number;
}

export interface FinishedTry {
  readonly day: number;
  readonly gameId: string;
  readonly total: number | null;
  readonly finishedAt: number | null;
}

/** What a change to a daily game does to its day. A second try at one day fails the guard. */
export function dailyTrySteps(
  { orm, tables: { dailyTries, dailyTotals } }: Database,
  before: Game | undefined,
  after: Game,
): BatchStep[] {
  const { day, id: gameId } = after;
  if (!traitsOf(after).closesWithDay || day === null) return [];
  if (!before)
    return [
      { guard: orm.insert(dailyTries).values({ day, gameId, userId: after.hostId }).onConflictDoNothing() },
    ];
  const { total, isOut } = summarise(after, 0);
  if (before.status === "finished" || after.status !== "finished" || isOut) return [];
  return [
    orm.update(dailyTries).set({ total, finishedAt: after.endedAt }).where(eq(dailyTries.gameId, gameId)),
    orm
      .insert(dailyTotals)
      .values({ day, total, players: 1 })
      .onConflictDoUpdate({
        target: [dailyTotals.day, dailyTotals.total],
        set: { players: sql`${dailyTotals.players} + 1` },
      }),
  ];
}

export function dailyQueries({
  orm,
  tables: { dailyDays, dailyTries: tries, dailyTotals, games, users },
}: Database) {
  const day = sql.placeholder("day");
  const isOwn = eq(tries.userId, sql.placeholder("userId"));
  const selectSecret = prepare("daily_secret", orm.select().from(dailyDays).where(eq(dailyDays.day, day)));
  const selectTry = prepare(
    "daily_try",
    orm
      .select({ gameId: tries.gameId, total: tries.total, endedAt: games.endedAt })
      .from(tries)
      .innerJoin(games, eq(games.id, tries.gameId))
      .where(and(isOwn, eq(tries.day, day))),
  );
  const selectTotals = prepare(
    "daily_totals",
    orm
      .select({ total: dailyTotals.total, players: dailyTotals.players })
      .from(dailyTotals)
      .where(eq(dailyTotals.day, day)),
  );
  const selectLeaders = prepare(
    "daily_leaders",
    orm
      .select({
        userId: tries.userId,
        gameId: tries.gameId,
        total: sql`${tries.total}`.mapWith(Number),
        ...lookOf(users),
      })
      .from(tries)
      .innerJoin(users, eq(users.id, tries.userId))
      .where(
        and(
          eq(tries.day, day),
          gte(tries.total, 0),
          // Neither a deleted user, whose name is null, nor a guest who has given none.
          ne(users.name, ""),
          isNull(users.suspendedAt),
          eq(users.isPrivate, false),
        ),
      )
      .orderBy(desc(tries.total), tries.finishedAt, tries.gameId)
      .limit(sql.placeholder("limit")),
  );
  const finished = and(isOwn, isNotNull(tries.total));
  const selectLast = prepare(
    "daily_last",
    orm.select({ day: tries.day }).from(tries).where(finished).orderBy(desc(tries.day)).limit(1),
  );
  const selectFirstOfRun = prepare(
    "daily_first_of_run",
    orm
      .select({ day: tries.day })
      .from(tries)
      .where(
        and(
          finished,
          sql`not exists (select 1 from ${tries} eve where eve.user_id = ${tries.userId} and eve.day = ${tries.day} - 1 and eve.total is not null)`,
        ),
      )
      .orderBy(desc(tries.day))
      .limit(1),
  );
  const selectFinished = prepare(
    "daily_finished",
    orm
      .select({ day: tries.day, gameId: tries.gameId, total: tries.total, finishedAt: tries.finishedAt })
      .from(tries)
      .where(and(finished, between(tries.day, sql.placeholder("first"), sql.placeholder("last"))))
      .orderBy(desc(tries.day)),
  );
  const selectCount = prepare(
    "daily_count",
    orm
      .select({ count: count(), last: max(tries.day) })
      .from(tries)
      .where(finished),
  );

  return {
    secretOf: async (day: number): Promise<string | undefined> =>
      (await selectSecret.execute({ day }))[0]?.secret,
    /** Of several processes' proposals, the first stands. */
    proposeSecret: async (day: number, secret: string): Promise<void> => {
      await orm.insert(dailyDays).values({ day, secret }).onConflictDoNothing();
    },
    tryOf: async (userId: string, day: number): Promise<DailyTry | undefined> => {
      const [row] = await selectTry.execute({ userId, day });
      return row && { gameId: row.gameId, total: row.total, isOver: row.endedAt !== null };
    },
    triesOf: (userId: string): Promise<{ day: number; gameId: string }[]> =>
      orm.select({ day: tries.day, gameId: tries.gameId }).from(tries).where(eq(tries.userId, userId)),
    totals: (day: number): Promise<TotalCount[]> => selectTotals.execute({ day }),
    /** The best of those who may be shown, and of equals the first to finish. */
    leaders: (day: number, limit: number): Promise<DailyLeader[]> => selectLeaders.execute({ day, limit }),
    /** The user's latest run of finished days. */
    latestRun: async (userId: string): Promise<{ first: number; last: number } | undefined> => {
      const [[first], [last]] = [
        await selectFirstOfRun.execute({ userId }),
        await selectLast.execute({ userId }),
      ];
      return first && last && { first: first.day, last: last.day };
    },
    /** Between two days, both included, and newest first. */
    finishedTries: (userId: string, first: number, last: number): Promise<FinishedTry[]> =>
      selectFinished.execute({ userId, first, last }),
    /** How many days the user has finished, and the last of them. */
    finishedDays: async (userId: string): Promise<{ count: number; last: number } | undefined> => {
      const [row] = await selectCount.execute({ userId });
      return row?.last ? { count: row.count, last: row.last } : undefined;
    },
  };
}
