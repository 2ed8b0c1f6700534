import { and, asc, count, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import type {
  BotLevel,
  GameSettings,
  GameStatus,
  Look,
  Seat,
  SeatSummary,
  Stage,
} from "@/lib/core/game/game";
import type { Database } from "../engine/database";
import { lookOf } from "./look";
import { prepare } from "./prepare";

export interface ListedSeat
  extends SeatSummary, Look, Pick<Seat, "label" | "asGuest" | "holidays" | "backAt" | "suspendedAt"> {
  readonly gameId: string;
  readonly userId: string | null;
  readonly bot: BotLevel | null;
}

export interface ListedGame extends GameSettings {
  readonly id: string;
  readonly hostId: string;
  readonly status: GameStatus;
  readonly isOpen: boolean;
  readonly day: number | null;
  readonly seats: readonly ListedSeat[];
}

export interface ListQueries {
  /** The user's games that have not ended, longest waiting first. None that waits for the user is ever left out. */
  readonly open: (userId: string) => Promise<ListedGame[]>;
  /** Newest first. */
  readonly finished: (userId: string, offset: number, limit: number) => Promise<ListedGame[]>;
  /** The games in which it is the user's turn, longest waiting first. */
  readonly awaiting: (
    userId: string,
  ) => Promise<{ id: string; since: number; backAt: number | null; deadlineDays: number | null }[]>;
  /** The games that the user has a seat in, however many, oldest first. */
  readonly ids: (userId: string, which: keyof typeof STAGES) => Promise<string[]>;
  readonly seatsOf: (gameIds: readonly string[]) => Promise<ListedSeat[]>;
  /** Changes whenever one of the user's open games does. */
  readonly stamp: (userId: string) => Promise<string>;
}

const OPEN: Stage[] = ["invited", "lobby", "turn", "waiting", "device"];
const STAGES = {
  all: [...OPEN, "finished", "cancelled"],
  open: OPEN,
  lobbies: ["invited", "lobby"],
} satisfies Record<string, Stage[]>;
/** Few enough for the ids of a page to be the parameters of one query. */
const PAGE = 1000;

export function listQueries({ orm, tables: { games, seats, users } }: Database): ListQueries {
  const mine = eq(seats.userId, sql.placeholder("userId"));
  const selectAwaiting = prepare(
    "awaiting",
    orm
      .select({
        id: seats.gameId,
        since: seats.since,
        backAt: seats.backAt,
        deadlineDays: games.deadlineDays,
      })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(mine, eq(seats.stage, "turn")))
      .orderBy(seats.since, seats.gameId),
  );
  const selectStamp = prepare(
    "stamp",
    orm
      .select({ games: count(), versions: sql`coalesce(sum(${games.version}), 0)`.mapWith(Number) })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(mine, inArray(seats.stage, OPEN))),
  );

  async function seatsOf(gameIds: readonly string[]): Promise<ListedSeat[]> {
    if (gameIds.length === 0) return [];
    const { gameId, userId, bot, stage, since, round, total, isOut, rank, label, asGuest } = seats;
    return orm
      .select({
        gameId,
        userId,
        bot,
        ...lookOf(users),
        stage,
        since,
        round,
        total,
        isOut,
        rank,
        label,
        asGuest,
        backAt: seats.backAt,
        holidays: users.holidays,
        suspendedAt: users.suspendedAt,
      })
      .from(seats)
      .leftJoin(users, eq(users.id, userId))
      .where(inArray(gameId, [...gameIds]))
      .orderBy(gameId, seats.seat);
  }

  async function list(
    userId: string,
    stages: Stage[],
    order: (column: typeof seats.since | typeof seats.gameId) => SQL,
    offset: number,
    limit: number,
  ): Promise<ListedGame[]> {
    const { id, rules, pace, size, deadlineDays, hints, hostId, status, kind, isOpen, day } = games;
    const found = await orm
      .select({ id, rules, pace, size, deadlineDays, hints, hostId, status, kind, isOpen, day })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(eq(seats.userId, userId), inArray(seats.stage, stages)))
      .orderBy(order(seats.since), order(seats.gameId))
      .limit(limit)
      .offset(offset);
    const seated = await seatsOf(found.map((game) => game.id));
    return found.map((game) => ({ ...game, seats: seated.filter((seat) => seat.gameId === game.id) }));
  }

  return {
    seatsOf,
    open: async (userId) => {
      const awaiting: ListedGame[] = [];
      for (let offset = 0; awaiting.length === offset; offset += PAGE)
        awaiting.push(...(await list(userId, ["turn", "invited"], asc, offset, PAGE)));
      return [
        ...awaiting,
        ...(await list(userId, ["waiting", "device"], asc, 0, PAGE)),
        ...(await list(userId, ["lobby"], desc, 0, PAGE)).reverse(),
      ];
    },
    finished: (userId, offset, limit) => list(userId, ["finished"], desc, offset, limit),
    awaiting: (userId) => selectAwaiting.execute({ userId }),
    ids: async (userId, which) =>
      (
        await orm
          .select({ id: seats.gameId })
          .from(seats)
          .where(and(eq(seats.userId, userId), inArray(seats.stage, STAGES[which])))
          .orderBy(seats.since)
      ).map(({ id }) => id),
    stamp: async (userId) => {
      const [row] = await selectStamp.execute({ userId });
      return `${row?.games ?? 0}.${row?.versions ?? 0}`;
    },
  };
}
