import { createHash } from "node:crypto";
import { type Outcome, refuse } from "@/lib/base/refusals";
import type { Game } from "@/lib/core/game/game";
import { botOf } from "@/lib/core/game/keeper";
import { playersOf, recordName } from "@/lib/core/game/players";

/**
 * A seat of a lobby. Numbers shift when someone leaves, so a form also says whom it saw there. Pages of the
 * first release go by name instead.
 */
export type SeatRef = { readonly number: number; readonly occupant?: string } | { readonly name: string };

/** Stands for someone in one game's forms, without giving away their id. */
export function markOf(gameId: string, who: string): string {
  return createHash("sha256").update(`${gameId} ${who}`).digest("hex").slice(0, 8);
}

/** Begins what stands for a guest in a form. Guests' names are not unique, and no name has a slash. */
export const GUEST_MARK = "/";

/** The mark of whoever has a seat. Bots are alike, so their number counts too. */
export function occupantOf({ id, seats }: Game, number: number): string {
  return markOf(id, seats[number]?.keeper.userId ?? seats.map(botOf).join(""));
}

export function findSeat(game: Game, ref: SeatRef): Outcome<number> {
  const number = playersOf(game.seats).findIndex((player, seat) =>
    "name" in ref
      ? recordName(player) === ref.name
      : seat === ref.number && (!ref.occupant || ref.occupant === occupantOf(game, seat)),
  );
  return number < 0 ? refuse("no-such-seat") : number;
}
