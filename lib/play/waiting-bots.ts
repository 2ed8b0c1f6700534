import type { Context } from "@/lib/base/context";
import type { Payloads, Postponed } from "@/lib/base/job";
import { orThrow } from "@/lib/base/refusals";
import { SECOND } from "@/lib/base/time";
import { botToMove } from "@/lib/core/strategy/bots";
import { commit, withLatestGame } from "./change";

/** The job for bots that are on turn, because their house rules had not been solved yet. */
export async function playWaitingBots(
  context: Context,
  { gameId }: Payloads["bots"],
): Promise<Postponed | undefined> {
  const outcome = await withLatestGame<Postponed | null>(context, gameId, async (game) => {
    if (!botToMove(game)) return null;
    if (!context.workers.isCoachReady(game.rules)) return { runAt: context.now() + SECOND };
    return commit(context, undefined, { before: game, after: game });
  });
  return orThrow(outcome, "The bots could not move") ?? undefined;
}
