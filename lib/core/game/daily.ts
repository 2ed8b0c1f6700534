import { startOfDay } from "./day";
import type { Game } from "./game";
import { traitsOf } from "./kinds";
import { newGame, type NewGame } from "./lobby";

/** For how long after its day a daily game that has been begun can be finished. */
export const GRACE = 3_600_000;

/** From then on nobody can play the day's dice, and all about it is public. */
export function closingOf(day: number): number {
  return startOfDay(day + 1) + GRACE;
}

/** When a daily game can be played no more. Any other game has no such moment. */
export function closesAt(game: Pick<Game, "kind" | "day">): number | undefined {
  return traitsOf(game).closesWithDay && game.day !== null ? closingOf(game.day) : undefined;
}

/** Whether somebody may yet play this game's dice. */
export function isSealed(game: Pick<Game, "kind" | "day">, now: number): boolean {
  return now < (closesAt(game) ?? -Infinity);
}

/** One seat with a day's dice: the try that counts, or practice, which has hints. */
export function newDayGame(
  kind: "daily" | "practice",
  game: Pick<NewGame, "id" | "secret" | "hostId" | "createdAt" | "seats"> & { readonly day: number },
): Game {
  return newGame({
    ...game,
    kind,
    rules: "mini-dice",
    pace: "in-turn",
    size: 1,
    deadlineDays: null,
    hints: !traitsOf({ kind }).closesWithDay,
    starter: 0,
  });
}
