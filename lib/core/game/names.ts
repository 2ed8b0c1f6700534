import type { BotLevel, Seat } from "./game";

export const BOT_NAMES: Readonly<Record<BotLevel, string>> = {
  beginner: "Beginner Bot",
  steady: "Steady Bot",
  perfect: "Perfect Bot",
};

export const DELETED_NAME = "Deleted player";

/** What to call each seat. Several bots of one level are told apart by number. */
export function seatNames(seats: readonly Pick<Seat, "bot" | "name">[]): string[] {
  return seats.map(({ bot, name }, index) => {
    if (!bot) return name ?? DELETED_NAME;
    const earlier = seats.slice(0, index).filter((seat) => seat.bot === bot).length;
    return earlier === 0 ? BOT_NAMES[bot] : `${BOT_NAMES[bot]} ${earlier + 1}`;
  });
}
