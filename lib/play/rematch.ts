import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { type Game, isGathering, seatOf } from "@/lib/core/game/game";
import { isOnOneDevice, traitsOf } from "@/lib/core/game/kinds";
import { type Player, playerAt } from "@/lib/core/game/players";
import { rematchOf } from "@/lib/core/game/rematch";
import { blockedAmong, maySitWith } from "./blocked";
import { commit, type ChangedGame, withLatestGame } from "./change";
import { originOfNewGame } from "./create";
import { joinGame, type Joining } from "./lobby";

/** The first to ask makes a game with a seat kept for each of the others, and they take it by asking too. */
export function rematch(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { starter, ...joining }: Joining & { readonly starter?: number },
): Promise<Outcome<ChangedGame>> {
  return withLatestGame(context, gameId, async (before) => {
    if (seatOf(before, viewer.id) === undefined) return refuse("not-seated");
    if (!traitsOf(before).rematchAs) return refuse("one-try");
    if (before.status !== "finished") return refuse("not-over");

    const existing = await runningRematch(context, before);
    if (existing && !(await maySitWith(context, viewer.id, existing.seats))) return refuse("no-rematch");
    // One that has begun without the viewer is theirs to watch, and its page says so.
    if (existing)
      return isGathering(existing)
        ? joinGame(context, viewer, existing.id, joining)
        : { gameId: existing.id };

    const fresh = await originOfNewGame(context, viewer);
    if (isRefusal(fresh)) return fresh;
    const next = rematchOf(
      { ...before, clubId: await clubOfRematch(context, viewer, before) },
      fresh,
      await blockedAmong(context, viewer.id, before.seats),
      // Where the others are elsewhere, it is not for one player to say who starts.
      isOnOneDevice(before) ? starter : undefined,
    );
    if (!next) return refuse("no-rematch");
    // One commit, guarded by the old game's version, so two people asking at once get the same game.
    const linked = { before, after: { ...before, rematchId: next.id } };
    return (await commit(context, viewer.id, { after: next }, linked)) ?? { gameId: next.id };
  });
}

/** A pad needs nobody's yes, so only a member can go on writing into a club's tally with it. */
async function clubOfRematch({ store }: Context, viewer: Viewer, game: Game): Promise<string | null> {
  const { clubId } = game;
  return clubId && isOnOneDevice(game) && !(await store.clubs.ofMember(clubId, viewer.id)) ? null : clubId;
}

async function runningRematch({ store }: Context, { rematchId }: Game): Promise<Game | undefined> {
  const next = rematchId === null ? undefined : await store.games.load(rematchId);
  return next?.endedAt === null ? next : undefined;
}

export interface RunningRematch {
  readonly id: string;
  /** Who asked for it, while the viewer has yet to answer. */
  readonly askedBy?: Player;
}

/** The game's rematch, for those who have a seat in it. Whoever may watch a game on one device may watch the next. */
export async function rematchFor(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<RunningRematch | undefined> {
  const next = await runningRematch(context, game);
  const seat = next?.seats[seatOf(next, viewer?.id) ?? -1];
  if (!next || !(seat ?? isOnOneDevice(next))) return undefined;
  return {
    id: next.id,
    askedBy: seat?.invited ? playerAt(game.seats, seatOf(game, next.hostId) ?? -1) : undefined,
  };
}
