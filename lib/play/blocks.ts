import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { type Game, seatOf } from "@/lib/core/game/game";
import { withoutSeats } from "@/lib/core/game/lobby";
import { changeGame } from "./change";

/** A lobby in which both have a seat loses one of them: the other if it is the blocker's, and else the blocker. */
function parted(game: Game, blockerId: string, otherId: string): Game {
  const other = game.seats[seatOf(game, otherId) ?? -1];
  const isHost = game.hostId === blockerId;
  if (game.status !== "lobby" || !other || (other.invited && !isHost)) return game;
  return withoutSeats(game, (seat) => seat.userId === (isHost ? otherId : blockerId));
}

/** A game that the two have begun goes on, without their table talk and nudges. */
export async function setBlocked(
  context: Context,
  viewer: Viewer,
  { player, isBlocked }: { readonly player: string; readonly isBlocked: boolean },
): Promise<Outcome<null>> {
  const { social, lists } = context.store;
  const other = await findUser(context, player);
  if (!other || other.id === viewer.id) return refuse("no-such-player");
  if (!isBlocked) {
    await social.unblock(viewer.id, other.id);
    return null;
  }
  await social.block(viewer.id, other.id);
  for (const id of await lists.ids(viewer.id, "lobbies"))
    await changeGame(context, viewer.id, id, (game) => parted(game, viewer.id, other.id));
  return null;
}

/** A stored lobby may still seat both sides of a block that is older than the rule. Gives how many it parted. */
export async function partStoredLobbies(context: Context): Promise<number> {
  const partings = new Set<string>();
  for (const { userId, blockedId, gameId } of await context.store.social.blocksInLobbies())
    await changeGame(context, userId, gameId, (game) => {
      const after = parted(game, userId, blockedId);
      if (after.seats.length < game.seats.length) partings.add(`${gameId} ${userId} ${blockedId}`);
      return after;
    });
  return partings.size;
}

export function blockedNames(context: Context, viewer: Viewer): Promise<string[]> {
  return context.store.social.namesBlockedBy(viewer.id);
}
