import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { isRefusal, orThrow } from "@/lib/base/refusals";
import { awaitsRival, seatOf } from "@/lib/core/game/game";
import { canBeCancelled, cancel } from "@/lib/core/game/lobby";
import { leave } from "@/lib/core/game/play";
import { changeGame, ignoreBrokenLog } from "./change";

/** Takes someone out of one game, so that nobody there is left waiting for them. */
export async function withdrawFrom(context: Context, userId: string, gameId: string): Promise<unknown> {
  return changeGame(context, userId, gameId, (game) => {
    const seat = seatOf(game, userId);
    if (seat === undefined) return game;
    // Bots need not play on for nobody.
    const leavesOnlyBots =
      game.status === "playing" &&
      game.seats.length > 1 &&
      game.seats.every(({ keeper }) => keeper.role === "bot" || keeper.userId === userId);
    if (leavesOnlyBots || awaitsRival(game) || (game.hostId === userId && canBeCancelled(game)))
      return cancel(game, context.now());
    // Refused when they are out already or have played their whole card, which leaves nobody waiting either.
    const left = leave(game, seat);
    return isRefusal(left) ? game : left;
  }).catch(ignoreBrokenLog);
}

/** The same for all their open games. */
export async function withdraw(context: Context, userId: string): Promise<void> {
  for await (const id of inSteps(await context.store.lists.ids(userId, "open")))
    orThrow(await withdrawFrom(context, userId, id), "Could not withdraw from a game");
}
