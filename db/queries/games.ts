import { and, eq, getTableColumns, isNotNull, lt, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { PausableClock } from "@/lib/core/game/clock";
import { awaitsRival, type Game, withState } from "@/lib/core/game/game";
import type { Database } from "../engine/database";
import { isUserOfSeat, keeperColumns, readMove, withKeeper } from "./game-rows";
import { type GameChange, gameChangeSteps } from "./game-writes";
import { happeningSteps, type NewHappening } from "./happenings";
import { jobSteps, type NewJob } from "./jobs";
import { prepare } from "./prepare";

export interface Consequences {
  readonly jobs: readonly NewJob[];
  readonly happenings: readonly NewHappening[];
}

export function gameQueries(database: Database) {
  const { orm, tables, batch } = database;
  const { games, seats, moves, users } = tables;
  const id = sql.placeholder("id");
  const { gameId, number, at, ...moveFields } = getTableColumns(moves);
  const { phrase, stage, waitingSince, backAt, nudgedAt, muted, asGuest, isReadmitted, reactionsOnly } =
    seats;

  const selectVersion = prepare(
    "game_version",
    orm.select({ version: games.version }).from(games).where(eq(games.id, id)),
  );
  const selectGame = prepare("game", orm.select().from(games).where(eq(games.id, id)));
  const selectSeats = prepare(
    "game_seats",
    orm
      .select({
        ...keeperColumns(tables),
        phrase,
        stage,
        waitingSince,
        backAt,
        nudgedAt,
        muted,
        asGuest,
        isReadmitted,
        reactionsOnly,
      })
      .from(seats)
      .leftJoin(users, isUserOfSeat(tables))
      .where(eq(seats.gameId, id))
      .orderBy(seats.seat),
  );
  const selectMoves = prepare(
    "game_moves",
    orm
      .select(moveFields)
      .from(moves)
      .where(and(eq(gameId, id), lt(number, sql.placeholder("moveCount"))))
      .orderBy(number),
  );

  // Once the seats are settled, a log only grows, so a replay holds for as long as it has the same length.
  // It expires all the same, since a restore or a failover can put an older database in place.
  const replayed = new LRUCache<string, Pick<Game, "log" | "state">>({
    max: 300,
    maxSize: 100_000,
    sizeCalculation: ({ log }) => log.length + 1,
    ttl: 30_000,
  });

  return {
    // The game's row is read first and bounds the moves. Whatever commits in between can only make the
    // version stale, which the next commit's guard and the next poll both notice.
    load: async (id: string): Promise<Game | undefined> => {
      const [row] = await selectGame.execute({ id });
      if (!row) return undefined;
      const { moveCount, changedAt, ...columns } = row;
      const seated = (await selectSeats.execute({ id })).map(({ stage, ...seat }) => ({
        ...withKeeper(seat),
        invited: stage === "invited",
        isPutAway: stage === "put-away",
      }));
      const known = replayed.get(id);
      if (known?.log.length === moveCount)
        return { ...columns, seats: seated, log: known.log, state: known.state };

      const game = withState({
        ...columns,
        seats: seated,
        log: (await selectMoves.execute({ id, moveCount })).map(readMove),
      });
      if (game.status === "playing" && !game.isOpen && !awaitsRival(game)) {
        // An expired replay would otherwise stay until the cache is full.
        replayed.purgeStale();
        replayed.set(id, game);
      }
      return game;
    },
    version: async (id: string): Promise<number | undefined> =>
      (await selectVersion.execute({ id }))[0]?.version,
    clubAndLeagueOf: async (id: string): Promise<Pick<Game, "clubId" | "leagueId"> | undefined> =>
      (await selectGame.execute({ id }))[0],

    /** The running clocks of those who have had a holiday: one user's, or everyone's. */
    pausableClocks: async (userId?: string): Promise<PausableClock[]> => {
      const rows = await orm
        .select({ ...keeperColumns(tables), gameId: seats.gameId, seat: seats.seat, waitingSince, backAt })
        .from(seats)
        .innerJoin(users, eq(users.id, seats.userId))
        .where(and(eq(stage, "turn"), isNotNull(users.holidays), userId ? eq(users.id, userId) : undefined));
      return rows.flatMap(({ waitingSince, ...row }) =>
        waitingSince === null ? [] : { ...withKeeper(row), waitingSince },
      );
    },

    /** Stores all the changes and their consequences, or nothing. False when one of the games has changed since it was loaded. */
    commit: (
      changes: readonly GameChange[],
      { jobs, happenings }: Consequences,
      now: number,
    ): Promise<boolean> =>
      batch([
        ...changes.flatMap((change) => gameChangeSteps(database, change, now)),
        ...jobSteps(database, jobs),
        ...happeningSteps(database, happenings),
      ]),
  };
}
