import { sum } from "../rules/dice";
import { startingAt } from "../rules/state";
import type { BotLevel, Look, Seat } from "./game";

export const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
export const EMOJIS = [
  "🦊",
  "🐻",
  "🐼",
  "🐸",
  "🦉",
  "🐙",
  "🐱",
  "🐶",
  "🌻",
  "🍀",
  "🍓",
  "⭐",
  "⚽",
  "🎸",
  "🚀",
] as const;

/** Who sits in a seat, as far as others may know. With neither name nor bot, it is a deleted account. */
export interface Player extends Pick<Seat, "name" | "bot" | "emoji"> {
  readonly colour: number;
  /** Counts the bots of one level from 1, which tells them apart. */
  readonly twin: number;
}

type Sitter = Partial<Look & Pick<Seat, "bot">>;

/** Whoever has not chosen a colour gets one from their name, or else the next that is free at this table. */
export function playersOf(seats: readonly Sitter[]): Player[] {
  const taken = new Set(seats.map(({ colour }) => colour));
  return seats.map(({ name = null, bot = null, emoji = null, colour: chosen }, number) => {
    const liked = sum(Array.from(name ?? bot ?? "", (letter) => letter.charCodeAt(0))) % COLOURS.length;
    const colour = chosen ?? startingAt(COLOURS, liked).find((free) => !taken.has(free)) ?? liked;
    taken.add(colour);
    return {
      name,
      bot,
      emoji,
      colour,
      twin: bot ? seats.slice(0, number + 1).filter((seat) => seat.bot === bot).length : 1,
    };
  });
}

export function playerAt(seats: readonly Sitter[], number: number): Player {
  return playersOf(seats)[number] ?? lonePlayer({});
}

/** Someone away from any table. */
export function lonePlayer(sitter: Sitter): Player {
  return playerAt([sitter], 0);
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
