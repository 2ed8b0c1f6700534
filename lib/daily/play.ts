import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { isRefusal, orThrow, type Outcome, refuse } from "@/lib/base/refusals";
import { closingOf, newDayGame } from "@/lib/core/game/daily";
import { dayAt } from "@/lib/core/game/day";
import { userSeat } from "@/lib/core/game/lobby";
import { play } from "@/lib/core/game/play";
import { isIllegal } from "@/lib/core/rules/ruling";
import { changeGame, commit, type ChangedGame } from "@/lib/play/change";
import { createOnce, originOfNewGame } from "@/lib/play/create";

/** A day gets its dice when somebody first wants to play them. */
async function secretOfDay({ store: { daily } }: Context, day: number, proposed: string): Promise<string> {
  await daily.proposeSecret(day, proposed);
  const secret = await daily.secretOf(day);
  if (!secret) throw new Error("The day's secret was not stored");
  return secret;
}

/** The viewer's one try at today's dice, made now unless they have it already. */
export async function playToday(context: Context, viewer: Viewer): Promise<Outcome<ChangedGame>> {
  const { daily } = context.store;
  const day = dayAt(context.now());
  if (!(await daily.tryOf(viewer.id, day))) {
    const fresh = await originOfNewGame(context, viewer);
    if (isRefusal(fresh)) return fresh;
    const secret = await secretOfDay(context, day, fresh.secret);
    // If this loses, it is to the same player in another tab.
    await commit(context, viewer.id, {
      after: newDayGame("daily", { ...fresh, secret, day, seats: [userSeat(viewer)] }),
    });
  }
  const own = await daily.tryOf(viewer.id, day);
  return own ? { gameId: own.gameId } : refuse("busy");
}

/** A game with the dice of a day that has closed. It counts for nothing. */
export async function practise(
  context: Context,
  viewer: Viewer,
  { day }: { readonly day: number },
): Promise<Outcome<ChangedGame>> {
  if (context.now() < closingOf(day)) return refuse("no-practice");
  const secret = await secretOfDay(context, day, context.randomBytes(32).toString("hex"));
  return createOnce(context, viewer, (fresh) =>
    newDayGame("practice", { ...fresh, secret, day, seats: [userSeat(viewer)] }),
  );
}

/** Ends a try that is still under way when its day closes. */
export async function closeDailyGame(context: Context, { gameId }: Payloads["daily-close"]): Promise<void> {
  const outcome = await changeGame(context, undefined, gameId, (game) => {
    const ended = play(game, { type: "out", seat: 0, reason: "absent" });
    return isIllegal(ended) ? game : ended;
  });
  orThrow(outcome, "A daily game could not be closed");
}
