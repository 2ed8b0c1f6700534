import { DAY } from "./day";
import type { Game, GameSettings, Seat } from "./game";
import {
  afterRunning,
  type Holiday,
  holidayAt,
  type Leave,
  pausesOf,
  timeRun,
  unpausedStart,
} from "./holiday";

export const DEADLINE_DAYS = [1, 3, 7] as const;
export const IDLE_DAYS = 7;
const WARNING_SHARE = 0.8;

export interface Deadline {
  readonly warnAt: number;
  readonly dueAt: number;
}

/** Without the pauses, it is the earliest that the deadline can fall. */
export function deadlineOf(
  { deadlineDays }: Pick<GameSettings, "deadlineDays">,
  waitingSince: number | null,
  pauses: readonly Holiday[] = [],
): Deadline | undefined {
  if (deadlineDays === null || waitingSince === null) return undefined;
  return {
    warnAt: afterRunning(pauses, waitingSince, Math.round(deadlineDays * DAY * WARNING_SHARE)),
    dueAt: afterRunning(pauses, waitingSince, deadlineDays * DAY),
  };
}

export function deadlineAt(game: Game, number: number): Deadline | undefined {
  const seat = game.seats[number];
  return seat && deadlineOf(game, seat.waitingSince, pausesOf(seat));
}

/** The end of the holiday that a seat's clock is stopped for. */
export function awayUntil(seat: Leave, now: number): number | undefined {
  return holidayAt(pausesOf(seat), now)?.until;
}

/** The seat with its clock running again from where it stood, whatever its player's holidays so far. */
export function resumed(seat: Seat, now: number): Seat {
  const { waitingSince } = seat;
  return { ...seat, backAt: now, waitingSince: waitingSince && unpausedStart(seat, waitingSince, now) };
}

/**
 * The others may go on without someone who is suspended or, where there is no deadline, has been idle for a week.
 * A holiday is not idleness.
 */
export function isAbsent(game: Game, seat: Seat, now: number): boolean {
  if (seat.waitingSince === null) return false;
  return (
    seat.suspendedAt !== null ||
    (game.deadlineDays === null &&
      awayUntil(seat, now) === undefined &&
      timeRun(pausesOf(seat), seat.waitingSince, now) >= IDLE_DAYS * DAY)
  );
}

export function canBeNudged(seat: Seat, now: number): boolean {
  return (
    seat.waitingSince !== null &&
    seat.suspendedAt === null &&
    awayUntil(seat, now) === undefined &&
    (seat.nudgedAt === null || now - seat.nudgedAt >= DAY)
  );
}
