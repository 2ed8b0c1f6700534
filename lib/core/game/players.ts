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
  /** Only an account has a profile. A label is a name that was typed on a shared device. */
  readonly role: "account" | "guest" | "label" | "bot" | "deleted";
  /** Counts from 1 those at the table who go by one name, which tells them apart. */
  readonly twin: number;
}

type Sitter = Partial<Look & Pick<Seat, "bot" | "label">>;

/** Whoever has not chosen a colour gets one from their name, or else the next that is free at this table. */
export function playersOf(sitters: readonly Sitter[]): Player[] {
  const seats = sitters.map((sitter): Sitter =>
    sitter.label ? { label: sitter.label, name: sitter.label } : sitter,
  );
  const taken = new Set(seats.map(({ colour }) => colour));
  return seats.map((seat, number) => {
    const { name = null, bot = null, emoji = null } = seat;
    const liked = sum(Array.from(name ?? bot ?? "", (letter) => letter.charCodeAt(0))) % COLOURS.length;
    const colour = seat.colour ?? startingAt(COLOURS, liked).find((free) => !taken.has(free)) ?? liked;
    taken.add(colour);
    const role = roleOf(seat);
    const namesakes =
      role === "account" || role === "deleted"
        ? []
        : seats
            .slice(0, number)
            .filter(
              (other) =>
                roleOf(other) === role &&
                (bot ? other.bot === bot : other.name?.toLowerCase() === name?.toLowerCase()),
            );
    return { name, bot, emoji, colour, role, twin: namesakes.length + 1 };
  });
}

function roleOf({ name, bot, label, isGuest }: Sitter): Player["role"] {
  if (bot) return "bot";
  if (label) return "label";
  if (typeof name !== "string") return "deleted";
  return isGuest ? "guest" : "account";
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
  champion: "Champion Bot",
};
export const DELETED_NAME = "Deleted player";

export function recordName({ name, bot, twin, role }: Player): string {
  const plain = bot ? BOT_NAMES[bot] : name === "" ? "Guest" : (name ?? DELETED_NAME);
  return `${plain}${twin > 1 ? ` ${twin}` : ""}${role === "guest" && name ? " (guest)" : ""}`;
}
