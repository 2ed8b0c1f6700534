import { isDeepStrictEqual } from "node:util";
import { and, eq, getTableColumns, inArray, lt, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Game, withState } from "@/lib/core/game/game";
import type { Database, Step } from "../engine/database";
import { keepingTheDay } from "./daily";
import { gameRow, moveColumns, readMove, seatRows } from "./game-rows";
import { addingHappenings, type NewHappening } from "./happenings";
import { addingJobs, type NewJob } from "./jobs";
import { lookOf } from "./look";
import { prepare } from "./prepare";

/** A new game has no `before`. */
export interface GameChange {
  readonly before?: Game;
  readonly after: Game;
  readonly message?: { readonly userId: string; readonly text: string };
}

export interface Consequences {
  readonly jobs: readonly NewJob[];
  readonly happenings: readonly NewHappening[];
}

export interface GameQueries {
  readonly load: (id: string) => Promise<Game | undefined>;
  readonly version: (id: string) => Promise<number | undefined>;
  /** Stores all the changes and their consequences, or nothing. False when one of the games has changed since it was loaded. */
  readonly commit: (
    changes: readonly GameChange[],
    consequences: Consequences,
    now: number,
  ) => Promise<boolean>;
}

export function gameQueries(database: Database): GameQueries {
  const {
    orm,
    tables: { games, seats, moves, messages, users },
    batch,
  } = database;
  const id = sql.placeholder("id");
  const { gameId, number, at, ...moveFields } = getTableColumns(moves);
  const { userId, bot, phrase, stage, waitingSince, nudgedAt, muted, label, asGuest, isReadmitted } = seats;

  const selectVersion = prepare(
    "game_version",
    orm.select({ version: games.version }).from(games).where(eq(games.id, id)),
  );
  const selectGame = prepare("game", orm.select().from(games).where(eq(games.id, id)));
  const selectSeats = prepare(
    "game_seats",
    orm
      .select({
        userId,
        bot,
        ...lookOf(users),
        phrase,
        stage,
        waitingSince,
        backAt: seats.backAt,
        holidays: users.holidays,
        suspendedAt: users.suspendedAt,
        nudgedAt,
        muted,
        label,
        asGuest,
        isReadmitted,
      })
      .from(seats)
      .leftJoin(users, eq(users.id, userId))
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

  function stepsFor({ before, after, message }: GameChange, now: number): Step[] {
    const steps: Step[] = [
      {
        guard: before
          ? orm
              .update(games)
              .set({ ...gameRow(after), id: undefined, version: before.version + 1 })
              .where(and(eq(games.id, before.id), eq(games.version, before.version)))
          : orm.insert(games).values(gameRow(after)).onConflictDoNothing(),
      },
    ];

    const oldSeats = before ? seatRows(before) : [];
    const newSeats = seatRows(after);
    const outdated = oldSeats
      .filter((row) => !isDeepStrictEqual(row, newSeats[row.seat]))
      .map((row) => row.seat);
    const changed = newSeats.filter((row) => !isDeepStrictEqual(row, oldSeats[row.seat]));
    if (outdated.length > 0)
      steps.push(orm.delete(seats).where(and(eq(seats.gameId, after.id), inArray(seats.seat, outdated))));
    if (changed.length > 0) steps.push(orm.insert(seats).values(changed));

    const stored = before?.log.length ?? 0;
    const made = after.log
      .slice(stored)
      .map((move, index) => ({ gameId: after.id, number: stored + index, at: now, ...moveColumns(move) }));
    if (made.length > 0) steps.push(orm.insert(moves).values(made));
    if (message)
      steps.push(
        orm.insert(messages).values({ ...message, gameId: after.id, version: after.version, at: now }),
      );
    return [...steps, ...keepingTheDay(database, before, after)];
  }

  return {
    // The game's row is read first and bounds the moves. Whatever commits in between can only make the
    // version stale, which the next commit's guard and the next poll both notice.
    load: async (id) => {
      const [row] = await selectGame.execute({ id });
      if (!row) return undefined;
      const { moveCount, changedAt, ...columns } = row;
      const seated = (await selectSeats.execute({ id })).map(({ stage, ...seat }) => ({
        ...seat,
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
      if (game.status === "playing" && !game.isOpen) {
        // An expired replay would otherwise stay until the cache is full.
        replayed.purgeStale();
        replayed.set(id, game);
      }
      return game;
    },
    version: async (id) => (await selectVersion.execute({ id }))[0]?.version,
    commit: (changes, { jobs, happenings }, now) =>
      batch([
        ...changes.flatMap((change) => stepsFor(change, now)),
        ...addingJobs(database, jobs),
        ...addingHappenings(database, happenings),
      ]),
  };
}
