import type { Context } from "@/lib/base/context";
import type { Postponed, TurnRef } from "@/lib/base/job";
import { orThrow, type Outcome } from "@/lib/base/refusals";
import { MINUTE } from "@/lib/base/time";
import { type Deadline, deadlineAt, pausesOf } from "@/lib/core/game/clock";
import type { Game, Seat } from "@/lib/core/game/game";
import { runningTimeBetween } from "@/lib/core/game/holiday";
import { cancel } from "@/lib/core/game/lobby";
import { play } from "@/lib/core/game/play";
import { isDeserted } from "@/lib/core/game/result";
import { isIllegal } from "@/lib/core/rules/ruling";
import { seatAt } from "@/lib/core/rules/state";
import { commit, withLatestGame } from "./change";
import { alertJob } from "./consequences";

/** Deadlines this close together were set by one run of the jobs. */
const SAME_MOMENT = MINUTE;

/**
 * A holiday can end at any time, so a job waits only for as long as is left on the clock. That way nothing has to
 * find it and bring it forward. A clock that stopped in its last minute is looked at once a minute.
 */
function nextCheckAt(seat: Seat, moment: number, now: number): number {
  return Math.min(moment, now + Math.max(runningTimeBetween(pausesOf(seat), now, moment), MINUTE));
}

/**
 * Acts on a turn that is still unplayed at one of its deadline's moments. Downtime and holidays move those
 * moments after the job was queued, and the job then waits on.
 */
async function whenUnplayed(
  context: Context,
  { gameId, seat, round }: TurnRef,
  moment: keyof Deadline,
  act: (game: Game) => Promise<Outcome<null>>,
): Promise<Postponed | undefined> {
  const outcome = await withLatestGame<Postponed | null>(context, gameId, async (game) => {
    const [deadline, sitter] = [deadlineAt(game, seat), game.seats[seat]];
    if (!deadline || !sitter || seatAt(game.state, seat).turns.length !== round) return null;
    if (context.now() < deadline[moment])
      return { runAt: nextCheckAt(sitter, deadline[moment], context.now()) };
    return act(game);
  });
  return orThrow(outcome, "A deadline could not be kept") ?? undefined;
}

export function warnOfDeadline(context: Context, turn: TurnRef): Promise<Postponed | undefined> {
  return whenUnplayed(context, turn, "warnAt", async (game) => {
    const userId = game.seats[turn.seat]?.keeper.userId;
    if (userId) await context.store.jobs.add([alertJob(game, userId, "deadline", context.now())]);
    return null;
  });
}

/** A missed turn is scored as it lies, and a second miss in a row takes the player out. Nobody wins by missing last. */
export function enforceDeadline(context: Context, turn: TurnRef): Promise<Postponed | undefined> {
  const { seat } = turn;
  return whenUnplayed(context, turn, "dueAt", (before) => {
    const missedLast = seatAt(before.state, seat).turns.at(-1)?.score.missed;
    const after = play(
      before,
      missedLast ? { type: "out", seat, reason: "timed-out" } : { type: "miss", seat },
    );
    if (isIllegal(after)) throw new Error(`A running turn could not be missed: ${after.refused}`);
    return commit(context, undefined, {
      before,
      after: isDeserted(after, context.now() + SAME_MOMENT) ? cancel(before, context.now()) : after,
    });
  });
}
