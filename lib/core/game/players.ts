import type { BotLevel, Seat } from "./game";

/** Who sits in a seat, as far as others may know. With neither name nor bot, it is a deleted account. */
export interface Player extends Pick<Seat, "name" | "bot"> {
  /** Counts the bots of one level from 1, which tells them apart. */
  readonly twin: number;
}

export function playerAt(seats: readonly Pick<Seat, "bot" | "name">[], number: number): Player {
  const { name = null, bot = null } = seats[number] ?? {};
  return { name, bot, twin: bot ? seats.slice(0, number + 1).filter((seat) => seat.bot === bot).length : 1 };
}

export function playersOf(seats: readonly Pick<Seat, "bot" | "name">[]): Player[] {
  return seats.map((_, number) => playerAt(seats, number));
}

// These are data, like ids: records, downloads and addresses hold them in every language.
export const BOT_NAMES: Readonly<Record<BotLevel, string>> = {
  beginner: "Beginner Bot",
  steady: "Steady Bot",
  perfect: "Perfect Bot",
};
export const DELETED_NAME = "Deleted player";

export function recordName({ name, bot, twin }: Player): string {
  if (!bot) return name ?? DELETED_NAME;
  return twin === 1 ? BOT_NAMES[bot] : `${BOT_NAMES[bot]} ${twin}`;
}
