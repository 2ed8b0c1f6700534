import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { type Game, isOnOneDevice, seatOf } from "@/lib/core/game/game";
import { botSeat, layTable, userSeat } from "@/lib/core/game/lobby";
import { keptApart, maySitWith } from "./apart";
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

    const existing = await runningRematch(context, before);
    if (existing && !(await maySitWith(context, viewer.id, existing.seats))) return refuse("no-rematch");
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

async function runningRematch({ store }: Context, { rematchId }: Game): Promise<Game | undefined> {
  const next = rematchId === null ? undefined : await store.games.load(rematchId);
  return next?.endedAt === null ? next : undefined;
}

/** The id of the game's rematch, for those who have a seat in it. Whoever may watch a game on one device may watch the next. */
export async function rematchIdFor(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<string | undefined> {
  const next = await runningRematch(context, game);
  return next && (isOnOneDevice(next) || seatOf(next, viewer?.id) !== undefined) ? next.id : undefined;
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
  const hadCompany = game.seats.some(({ userId }) => userId !== null && userId !== viewer.id);
  if (hadCompany && !seats.some(({ invited }) => invited)) return refuse("no-rematch");
  const afterStarter = again.slice((game.starter ?? 0) + 1).find((seat) => seat !== undefined);
  const { rules, pace, deadlineDays, hints } = game;
  return layTable({
    ...fresh,
    // Those who sat at an open table are known now.
    kind: game.kind === "open" ? "fixed" : game.kind,
    rules,
    pace,
    deadlineDays,
    hints,
    isRematch: true,
    size: seats.length,
    seats,
    starter: afterStarter ? seats.indexOf(afterStarter) : 0,
  });
}
