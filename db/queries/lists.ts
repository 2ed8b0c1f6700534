import { and, between, count, desc, eq, inArray, sql } from "drizzle-orm";
import type { GameSettings, GameStatus, Seat } from "@/lib/core/game/game";
import { kindsWhere } from "@/lib/core/game/kinds";
import { OPEN_STAGES, type SeatSummary, type Stage } from "@/lib/core/game/summary";
import type { Database } from "../engine/database";
import { isUserOfSeat, keeperColumns, withKeeper } from "./game-rows";
import { prepare, prepareForIds, prepareShapes } from "./prepare";

export interface ListedSeat extends SeatSummary, Pick<Seat, "keeper" | "asGuest" | "backAt"> {
  readonly gameId: string;
}

export interface ListedGame extends GameSettings {
  readonly id: string;
  readonly hostId: string;
  readonly status: GameStatus;
  readonly isOpen: boolean;
  readonly isRematch: boolean;
  readonly day: number | null;
  readonly seats: readonly ListedSeat[];
}

/** A user's seat in a game that has not ended, with all that says how urgent it is. */
export interface OpenSeat
  extends
    Pick<SeatSummary, "stage" | "since">,
    Pick<Seat, "backAt">,
    Pick<ListedGame, "id" | "kind" | "day" | "deadlineDays"> {}

const STAGES = {
  all: [...OPEN_STAGES, "finished", "cancelled"],
  open: [...OPEN_STAGES],
  turn: ["turn"],
} satisfies Record<string, Stage[]>;

/** Far more than anyone can start, so that only a flood of invitations could reach it. */
const MOST_LISTED = 10_000;

export function listQueries({ orm, tables }: Database) {
  const { games, seats, users } = tables;
  const mine = eq(seats.userId, sql.placeholder("userId"));
  const selectOpen = prepareShapes("open_seats", (which: "open" | "turn") =>
    orm
      .select({
        id: seats.gameId,
        stage: seats.stage,
        since: seats.since,
        backAt: seats.backAt,
        kind: games.kind,
        day: games.day,
        deadlineDays: games.deadlineDays,
      })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(mine, inArray(seats.stage, STAGES[which])))
      .limit(MOST_LISTED),
  );
  const selectStamp = prepare(
    "stamp",
    orm
      .select({ games: count(), versions: sql`coalesce(sum(${games.version}), 0)`.mapWith(Number) })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(mine, inArray(seats.stage, STAGES.open))),
  );

  const selectSeats = prepareForIds("listed_seats", (ids) => {
    const { gameId, stage, since, round, total, isOut, rank, asGuest, backAt } = seats;
    return orm
      .select({ ...keeperColumns(tables), gameId, stage, since, round, total, isOut, rank, asGuest, backAt })
      .from(seats)
      .leftJoin(users, isUserOfSeat(tables))
      .where(inArray(gameId, ids))
      .orderBy(gameId, seats.seat);
  });
  const selectGames = prepareForIds("listed_games", (ids) => {
    const { id, rules, pace, size, deadlineDays, hints, hostId, status, kind, isOpen, isRematch, day } =
      games;
    return orm
      .select({ id, rules, pace, size, deadlineDays, hints, hostId, status, kind, isOpen, isRematch, day })
      .from(games)
      .where(inArray(id, ids));
  });

  async function seatsOf(gameIds: readonly string[]): Promise<ListedSeat[]> {
    return (await selectSeats(gameIds)).map(withKeeper);
  }

  async function byIds(gameIds: readonly string[]): Promise<ListedGame[]> {
    const [found, seated] = [await selectGames(gameIds), await seatsOf(gameIds)];
    return found
      .sort((a, b) => gameIds.indexOf(a.id) - gameIds.indexOf(b.id))
      .map((game) => ({ ...game, seats: seated.filter((seat) => seat.gameId === game.id) }));
  }

  return {
    seatsOf,
    /** In the order given. */
    byIds,
    /** In no order. */
    open: (userId: string, which: "open" | "turn"): Promise<OpenSeat[]> =>
      selectOpen(which).execute({ userId }),
    /** Newest first. */
    finished: async (userId: string, offset: number, limit: number): Promise<ListedGame[]> => {
      const rows = await orm
        .select({ id: seats.gameId })
        .from(seats)
        .where(and(eq(seats.userId, userId), eq(seats.stage, "finished")))
        .orderBy(desc(seats.since), desc(seats.gameId))
        .limit(limit)
        .offset(offset);
      return byIds(rows.map(({ id }) => id));
    },
    /** Those that a user has kept on their device, newest first. With `ended`, only those that finished in that time. */
    onOneDevice: async (
      userId: string,
      { most, ended }: { most: number; ended?: readonly [from: number, to: number] },
    ): Promise<ListedGame[]> => {
      const rows = await orm
        .select({ id: seats.gameId })
        .from(seats)
        .innerJoin(games, eq(games.id, seats.gameId))
        .where(
          and(
            eq(seats.userId, userId),
            inArray(seats.stage, ended ? ["finished"] : STAGES.all),
            ended && between(seats.since, ...ended),
            inArray(
              games.kind,
              kindsWhere(({ seating }) => seating === "one-device"),
            ),
          ),
        )
        .orderBy(desc(seats.since), desc(seats.gameId))
        .limit(most);
      return byIds(rows.map(({ id }) => id));
    },

    /** The games that the user has a seat in, however many, oldest first. */
    ids: async (userId: string, which: keyof typeof STAGES): Promise<string[]> =>
      (
        await orm
          .select({ id: seats.gameId })
          .from(seats)
          .where(and(eq(seats.userId, userId), inArray(seats.stage, STAGES[which])))
          .orderBy(seats.since)
      ).map(({ id }) => id),
    /** Changes whenever one of the user's open games does. */
    stamp: async (userId: string): Promise<string> => {
      const [row] = await selectStamp.execute({ userId });
      return `${row?.games ?? 0}.${row?.versions ?? 0}`;
    },
  };
}
