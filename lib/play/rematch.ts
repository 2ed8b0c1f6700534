import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { type Game, seatOf } from "@/lib/core/game/game";
import { botSeat, layTable, userSeat } from "@/lib/core/game/lobby";
import { keptApart } from "./apart";
import { commit, type Done, onLatest } from "./change";
import { freshGame } from "./create";
import { joinGame, type Joining } from "./lobby";

/** The first to ask opens a lobby with a seat kept for each of the others, and they take it by asking too. */
export function rematch(
  context: Context,
  viewer: Viewer,
  gameId: string,
  joining: Joining,
): Promise<Outcome<Done>> {
  return onLatest(context, gameId, async (before) => {
    if (seatOf(before, viewer.id) === undefined) return refuse("not-seated");
    if (before.day !== null) return refuse("one-try");
    if (before.status !== "finished") return refuse("not-over");

    const existing = await openRematch(context, viewer, before);
    // One that has begun without the viewer is theirs to watch, and its page says so.
    if (existing)
      return existing.status === "lobby"
        ? joinGame(context, viewer, existing.id, joining)
        : { gameId: existing.id };

    const next = await rematchOf(context, viewer, before);
    if (isRefusal(next)) return next;
    // One commit, guarded by the old game's version, so two people asking at once get the same game.
    const isFirst = await commit(
      context,
      viewer.id,
      { after: next },
      { before, after: { ...before, rematchId: next.id } },
    );
    return isFirst ? { gameId: next.id } : undefined;
  });
}

/** The game's rematch, unless it is over. */
export async function openRematch(context: Context, viewer: Viewer, game: Game): Promise<Game | undefined> {
  const next =
    game.rematchId !== null && seatOf(game, viewer.id) !== undefined
      ? await context.store.games.load(game.rematchId)
      : undefined;
  return next?.endedAt === null ? next : undefined;
}

async function rematchOf(context: Context, viewer: Viewer, game: Game): Promise<Outcome<Game>> {
  const fresh = await freshGame(context, viewer);
  if (isRefusal(fresh)) return fresh;
  const apart = await keptApart(context, viewer.id, game.seats);
  const again = game.seats.map((seat) => {
    const { userId, name, bot, isGuest, label } = seat;
    if (bot) return botSeat(bot);
    if (label) return seat;
    return userId && name !== null && seat.suspendedAt === null && !apart.includes(userId)
      ? userSeat({ id: userId, name, isGuest }, { invited: userId !== viewer.id })
      : undefined;
  });
  const seats = again.filter((seat) => seat !== undefined);
  const afterStarter = again.slice((game.starter ?? 0) + 1).find((seat) => seat !== undefined);
  const { rules, pace, deadlineDays, hints } = game;
  // The seat of someone who has gone stays free for a newcomer.
  return layTable({
    ...fresh,
    // Those who sat at an open table are known now.
    kind: game.kind === "open" ? "fixed" : game.kind,
    rules,
    pace,
    deadlineDays,
    hints,
    size: game.seats.length,
    seats,
    starter: afterStarter ? seats.indexOf(afterStarter) : 0,
  });
}
