import type { Game, GameSettings, Seat } from "./game";

const DAY = 86_400_000;

export const DEADLINE_DAYS = [1, 3, 7] as const;
export const IDLE_DAYS = 7;
const WARNING_SHARE = 0.8;

export interface Deadline {
  readonly warnAt: number;
  readonly dueAt: number;
}

export function deadlineOf(
  { deadlineDays }: Pick<GameSettings, "deadlineDays">,
  waitingSince: number | null,
): Deadline | undefined {
  if (deadlineDays === null || waitingSince === null) return undefined;
  return {
    warnAt: waitingSince + Math.round(deadlineDays * DAY * WARNING_SHARE),
    dueAt: waitingSince + deadlineDays * DAY,
  };
}

/** Without a deadline, the others may go on without someone who has been idle for a week. */
export function isAbsent(game: Game, seat: Seat, now: number): boolean {
  return (
    game.deadlineDays === null && seat.waitingSince !== null && now - seat.waitingSince >= IDLE_DAYS * DAY
  );
}

export function canBeNudged(seat: Seat, now: number): boolean {
  return seat.waitingSince !== null && (seat.nudgedAt === null || now - seat.nudgedAt >= DAY);
}
