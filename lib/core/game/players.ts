import { sum } from "../rules/dice";
import { startingAt } from "../rules/state";
import type { BotLevel, Keeper, HasKeeper, Look } from "./keeper";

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

/** No person can choose these. */
export const BOT_FACES: Readonly<Record<BotLevel, string>> = {
  beginner: "🐣",
  steady: "🤖",
  perfect: "🧠",
  champion: "🦁",
};

/** Who sits in a seat, as far as others may know. */
export interface Player extends Pick<Look, "name"> {
  /** Only someone who has been deleted has none. */
  readonly emoji: string | null;
  readonly role: Keeper["role"];
  readonly bot: BotLevel | null;
  readonly colour: number;
  /** Counts from 1 those at the table who go by one name, which tells them apart. */
  readonly twin: number;
}

type Appearance = Pick<Player, "role"> & Partial<Look & Pick<Player, "bot">>;

/** What was chosen, unless someone earlier has it. Else what the name picks, or the next that is free at this table. */
function distinctChoice<Part extends "colour" | "emoji">(
  part: Part,
  choices: readonly NonNullable<Player[Part]>[],
  own: Appearance,
  earlier: readonly Player[],
  all: readonly Appearance[],
): NonNullable<Player[Part]> | undefined {
  const isTaken = (choice: unknown, by: readonly Appearance[]): boolean =>
    by.some((one) => one[part] === choice);
  const liked = sum(Array.from(own.name ?? own.bot ?? "", (letter) => letter.charCodeAt(0))) % choices.length;
  return (
    choices.find((choice) => choice === own[part] && !isTaken(choice, earlier)) ??
    startingAt(choices, liked).find((free) => !isTaken(free, all) && !isTaken(free, earlier))
  );
}

function playerAmong(own: Appearance, earlier: readonly Player[], all: readonly Appearance[]): Player {
  const { role, name = null, bot = null } = own;
  const colour = distinctChoice("colour", COLOURS, own, earlier, all) ?? 0;
  const emoji =
    bot !== null && earlier.every((other) => other.bot !== bot)
      ? BOT_FACES[bot]
      : role === "deleted"
        ? null
        : (distinctChoice("emoji", EMOJIS, own, earlier, all) ?? null);
  const isNamesake = (other: Player): boolean =>
    other.role === role && other.bot === bot && other.name?.toLowerCase() === name?.toLowerCase();
  const twin = role === "account" || role === "deleted" ? 1 : earlier.filter(isNamesake).length + 1;
  return { name, bot, emoji, colour, role, twin };
}

export function playersOf(seats: readonly HasKeeper[]): Player[] {
  const keepers = seats.map(({ keeper }) => keeper);
  return keepers.reduce<Player[]>(
    (earlier, keeper) => [...earlier, playerAmong(keeper, earlier, keepers)],
    [],
  );
}

export function playerAt(seats: readonly HasKeeper[], number: number): Player {
  return playersOf(seats)[number] ?? lonePlayer({});
}

/** A user or a bot away from any table. */
export function lonePlayer(look: Omit<Appearance, "role">): Player {
  const role = look.bot
    ? "bot"
    : typeof look.name !== "string"
      ? "deleted"
      : look.isGuest
        ? "guest"
        : "account";
  return playerAmong({ ...look, role }, [], []);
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
