import { closesAt } from "./daily";
import { DAY } from "./day";
import type { Game, GameSettings, Seat } from "./game";
import { momentAfterRunning, type Holiday, holidayAt, holidaysSince, runningTimeBetween } from "./holiday";
import { isSuspended, isUser } from "./keeper";
import { type OfKind, traitsOf } from "./kinds";

export const DEADLINE_DAYS = [1, 3, 7] as const;
export const IDLE_DAYS = 7;
const WARNING_SHARE = 0.8;

export interface Deadline {
  readonly warnAt: number;
  readonly dueAt: number;
}

type Pausable = Pick<Seat, "keeper" | "backAt">;

/** The holidays for which a seat's clock stands still. */
export function pausesOf({ keeper, backAt }: Pausable): readonly Holiday[] {
  return isUser(keeper) ? holidaysSince(keeper.holidays, backAt) : [];
}

/** Without the pauses, it is the earliest that the deadline can fall. */
export function deadlineOf(
  { deadlineDays }: Pick<GameSettings, "deadlineDays">,
  waitingSince: number | null,
  pauses: readonly Holiday[] = [],
): Deadline | undefined {
  if (deadlineDays === null || waitingSince === null) return undefined;
  return {
    warnAt: momentAfterRunning(pauses, waitingSince, Math.round(deadlineDays * DAY * WARNING_SHARE)),
    dueAt: momentAfterRunning(pauses, waitingSince, deadlineDays * DAY),
  };
}

export function deadlineAt(game: Game, number: number): Deadline | undefined {
  const seat = game.seats[number];
  return seat && deadlineOf(game, seat.waitingSince, pausesOf(seat));
}

/** When a wait must end: with its day, or at its deadline. */
export function dueAtOf(
  game: Pick<Game, "kind" | "day" | "deadlineDays">,
  waitingSince: number | null,
  pauses: readonly Holiday[],
): number | undefined {
  return closesAt(game) ?? deadlineOf(game, waitingSince, pauses)?.dueAt;
}

/** The end of the holiday that a seat's clock is stopped for. */
export function awayUntil(seat: Pausable, now: number): number | undefined {
  return holidayAt(pausesOf(seat), now)?.until;
}

/** The same as players are told it: not of someone who is suspended, nor in a game that ends with its day. */
export function shownAwayUntil(game: OfKind, seat: Pausable, now: number): number | undefined {
  return isSuspended(seat) || traitsOf(game).closesWithDay ? undefined : awayUntil(seat, now);
}

/** When a seat's wait would have begun, had its clock run as much as it has without ever stopping. */
function unpausedStart(seat: Pausable, waitingSince: number, now: number): number {
  return now - runningTimeBetween(pausesOf(seat), waitingSince, now);
}

/** The seat with its clock running again from where it stood. */
export function unpaused(seat: Seat, now: number): Seat {
  if (seat.waitingSince === null) return seat;
  return { ...seat, waitingSince: unpausedStart(seat, seat.waitingSince, now) };
}

/** A running clock that holidays may have stopped. */
export interface PausableClock extends Pausable {
  readonly gameId: string;
  readonly seat: number;
  readonly waitingSince: number;
}

/** A new start for a clock, unless it no longer has the start `from`. */
export interface ClockRestart extends Pick<PausableClock, "gameId" | "seat"> {
  readonly from: number;
  readonly to: number;
}

/** For a seat that passes to another user. The holidays stay behind, and the clock keeps what was left on it. */
export function restartForNewKeeper(clock: PausableClock, now: number): ClockRestart {
  const { gameId, seat, waitingSince } = clock;
  return { gameId, seat, from: waitingSince, to: unpausedStart(clock, waitingSince, now) };
}

/** Every clock that had started by then gets a start so much later. After that come the restarts. */
export interface ClockShift {
  readonly startedBy: number;
  readonly later: number;
  readonly restarts: readonly ClockRestart[];
}

/** Gives every turn back the time that it lost while no server was up. */
export function shiftAfterOutage(
  pausable: readonly PausableClock[],
  downtime: number,
  now: number,
): ClockShift {
  return {
    // Not the turns that began since the server came back.
    startedBy: now - Math.round(downtime / 2),
    later: downtime,
    // A clock that stood still for some of that time gets back only what it lost.
    restarts: pausable.map((clock) => {
      const { gameId, seat, waitingSince } = clock;
      const lost = runningTimeBetween(pausesOf(clock), now - downtime, now);
      return {
        gameId,
        seat,
        from: waitingSince + downtime,
        to: momentAfterRunning(pausesOf(clock), waitingSince, lost),
      };
    }),
  };
}

/**
 * The others may go on without someone who is suspended or, where there is no deadline, has been idle for a week.
 * A holiday is not idleness.
 */
export function isAbsent(game: Game, seat: Seat, now: number): boolean {
  if (seat.waitingSince === null) return false;
  return (
    isSuspended(seat) ||
    (game.deadlineDays === null &&
      awayUntil(seat, now) === undefined &&
      runningTimeBetween(pausesOf(seat), seat.waitingSince, now) >= IDLE_DAYS * DAY)
  );
}

export function canBeNudged(seat: Seat, now: number): boolean {
  return (
    seat.waitingSince !== null &&
    !isSuspended(seat) &&
    awayUntil(seat, now) === undefined &&
    (seat.nudgedAt === null || now - seat.nudgedAt >= DAY)
  );
}
