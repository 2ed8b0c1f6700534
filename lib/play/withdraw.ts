import type { Context } from "@/lib/base/context";
import { isRefusal } from "@/lib/base/refusals";
import { seatOf } from "@/lib/core/game/game";
import { play } from "@/lib/core/game/play";
import { BrokenLog } from "@/lib/core/rules/apply";
import { changeGame } from "./change";
import { canBePutAway, withoutUser } from "./lobby";

/** Takes someone out of one game, so that nobody there is left waiting for them. */
export async function withdrawFrom(context: Context, userId: string, gameId: string): Promise<unknown> {
  return changeGame(context, userId, gameId, (game) => {
    const seat = seatOf(game, userId);
    if (seat === undefined) return game;
    if (canBePutAway(game)) return withoutUser(game, userId, context.now());
    // Refused when they are out already or have played their whole card, which leaves nobody waiting either.
    const resigned = play(game, { type: "out", seat, reason: "resigned" });
    return isRefusal(resigned) ? game : resigned;
  }).catch((error: unknown) => {
    // Nobody can play a broken game, and it must not keep anyone from leaving.
    if (!(error instanceof BrokenLog)) throw error;
  });
}

/** The same for all their open games. */
export async function withdraw(context: Context, userId: string): Promise<void> {
  for (const id of await context.store.lists.ids(userId, "open")) {
    const outcome = await withdrawFrom(context, userId, id);
    if (isRefusal(outcome)) throw new Error(`Could not withdraw from a game: ${outcome.refused}`);
  }
}
