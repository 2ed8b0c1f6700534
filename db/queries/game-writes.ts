// The one module that raises a game's version or writes its seats, as lint enforces. A new version has open pages
// look again, and has whatever was decided on an older load decided again.
import { isDeepStrictEqual } from "node:util";
import {
  and,
  eq,
  inArray,
  isNotNull,
  isNull,
  lte,
  notInArray,
  type SQL,
  sql,
  type SQLWrapper,
} from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { ClockRestart, ClockShift } from "@/lib/core/game/clock";
import type { Game } from "@/lib/core/game/game";
import type { Database, BatchStep } from "../engine/database";
import { recountStep, tallySteps } from "./club-tallies";
import { dailyTrySteps } from "./daily";
import { gameRow, moveColumns, seatRows } from "./game-rows";
import { rivalGameSteps } from "./pairing";
import { type Receipt, receiptSteps } from "./receipts";

/** A new game has no `before`. */
export interface GameChange {
  readonly before?: Game;
  readonly after: Game;
  readonly message?: { readonly userId: string; readonly text: string };
  readonly receipt?: Receipt;
  /** For a game that is to wait for a rival: how many such had been made when its player found none to join. */
  readonly rivalGamesSeen?: number;
}

/** Fails the batch if the game has changed since it was loaded, or if a new one is there already. */
export function gameChangeSteps(
  database: Database,
  { before, after, message, receipt, rivalGamesSeen }: GameChange,
  now: number,
): BatchStep[] {
  const { orm } = database;
  const { games, seats, moves, messages } = database.tables;
  const steps: BatchStep[] = [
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
  return [
    ...steps,
    ...dailyTrySteps(database, before, after),
    ...tallySteps(database, before, after),
    ...receiptSteps(database, receipt),
    ...rivalGameSteps(database, rivalGamesSeen),
  ];
}

/** For what changes how games look, and nothing in them. */
export function touchGamesStep({ orm, tables: { games } }: Database, which: SQL | undefined): BatchStep {
  return orm
    .update(games)
    .set({ version: sql`${games.version} + 1` })
    .where(which);
}

/** A subquery for the ids of the games in which a user has a seat. */
export function gamesOf({ orm, tables: { seats } }: Database, userId: string | SQLWrapper): SQLWrapper {
  return orm.select({ id: seats.gameId }).from(seats).where(eq(seats.userId, userId));
}

export function touchOpenGamesStep(database: Database, userId: string): BatchStep {
  const { games } = database.tables;
  return touchGamesStep(database, and(inArray(games.id, gamesOf(database, userId)), isNull(games.endedAt)));
}

function restartSteps({ orm, tables: { seats } }: Database, restarts: readonly ClockRestart[]): BatchStep[] {
  return restarts.map(({ gameId, seat, from, to }) =>
    orm
      .update(seats)
      .set({ waitingSince: to, since: to })
      .where(and(eq(seats.gameId, gameId), eq(seats.seat, seat), eq(seats.waitingSince, from))),
  );
}

export function clockShiftSteps(database: Database, { startedBy, later, restarts }: ClockShift): BatchStep[] {
  const { orm } = database;
  const { games, seats } = database.tables;
  const isPlaying = eq(games.status, "playing");
  const playing = orm.select({ id: games.id }).from(games).where(isPlaying);
  return [
    touchGamesStep(database, isPlaying),
    orm
      .update(seats)
      .set({ waitingSince: sql`${seats.waitingSince} + ${later}`, since: sql`${seats.since} + ${later}` })
      .where(and(lte(seats.waitingSince, startedBy), inArray(seats.gameId, playing))),
    ...restartSteps(database, restarts),
  ];
}

export interface SeatTransfer {
  readonly guestId: string;
  readonly userId: string;
  /** The games that stay with the guest. */
  readonly except: readonly string[];
  readonly restarts: readonly ClockRestart[];
}

/** Whether a row is of a game that the transfer moves. It holds only until the transfer's steps have run. */
export function isTransferred(
  database: Database,
  { guestId, except }: SeatTransfer,
  gameId: SQLiteColumn,
): SQL | undefined {
  return and(inArray(gameId, gamesOf(database, guestId)), notInArray(gameId, [...except]));
}

export function seatTransferSteps(database: Database, transfer: SeatTransfer): BatchStep[] {
  const { orm } = database;
  const { games, seats } = database.tables;
  const { guestId, userId } = transfer;
  const moving = isTransferred(database, transfer, games.id);
  return [
    recountStep(database, orm.select({ id: games.clubId }).from(games).where(moving)),
    touchGamesStep(database, moving),
    orm
      .update(games)
      .set({ hostId: userId })
      .where(and(moving, eq(games.hostId, guestId))),
    ...restartSteps(database, transfer.restarts),
    orm
      .update(seats)
      .set({ userId })
      .where(and(isTransferred(database, transfer, seats.gameId), eq(seats.userId, guestId))),
  ];
}

/** Gives a user the seats that stand for a guest on a club's score pads, unless they are on the same pad. */
export function padTransferSteps(
  database: Database,
  clubId: string,
  guestId: string,
  userId: string,
): BatchStep[] {
  const { orm } = database;
  const { games, seats } = database.tables;
  const ofClub = orm.select({ id: games.id }).from(games).where(eq(games.clubId, clubId));
  const padsOf = (memberId: string): SQLWrapper =>
    orm
      .select({ id: seats.gameId })
      .from(seats)
      .where(and(inArray(seats.gameId, ofClub), eq(seats.memberId, memberId)));
  return [
    touchGamesStep(database, inArray(games.id, padsOf(guestId))),
    orm
      .update(seats)
      .set({ memberId: userId })
      .where(
        and(
          inArray(seats.gameId, ofClub),
          eq(seats.memberId, guestId),
          notInArray(seats.gameId, padsOf(userId)),
        ),
      ),
  ];
}

/** For a user who is renamed. On a shared device, they will have typed their name for their seat. */
export function renameSteps(database: Database, userId: string, from: string, to: string): BatchStep[] {
  const { orm } = database;
  const { games, seats } = database.tables;
  return [
    touchGamesStep(database, inArray(games.id, gamesOf(database, userId))),
    orm
      .update(seats)
      .set({ label: to })
      .where(and(eq(seats.label, from), inArray(seats.gameId, gamesOf(database, userId)))),
  ];
}

/** Erases what a user has typed into seats, but for the phrases without which rolled dice could not be verified. */
export function eraseTypedSteps(database: Database, userId: string): BatchStep[] {
  const { orm } = database;
  const { seats } = database.tables;
  return [
    orm
      .update(seats)
      .set({ phrase: "" })
      .where(and(eq(seats.userId, userId), eq(seats.stage, "cancelled"))),
    orm
      .update(seats)
      .set({ label: null })
      .where(and(isNotNull(seats.label), inArray(seats.gameId, gamesOf(database, userId)))),
  ];
}
