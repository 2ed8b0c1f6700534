import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { type Game, seatOf } from "@/lib/core/game/game";
import { withoutSeats } from "@/lib/core/game/lobby";
import { changeGame } from "@/lib/play/change";

/** A table at which both have a seat loses one of them, unless play has begun for that one: the other if the blocker is host, and else the blocker. */
function withoutBlockedPair(game: Game, blockerId: string, otherId: string): Game {
  const other = game.seats[seatOf(game, otherId) ?? -1];
  const isHost = game.hostId === blockerId;
  const leaver = isHost ? other : game.seats[seatOf(game, blockerId) ?? -1];
  if (!other || (other.invited && !isHost) || !(game.status === "lobby" || leaver?.invited)) return game;
  return withoutSeats(game, (seat) => seat === leaver);
}

/** A game that the two have begun goes on, without their table talk and nudges. */
export async function setBlocked(
  context: Context,
  viewer: Viewer,
  { player, isBlocked }: { readonly player: string; readonly isBlocked: boolean },
): Promise<Outcome<null>> {
  const { blocks } = context.store;
  const other = await findUser(context, player);
  if (!other || other.id === viewer.id) return refuse("no-such-player");
  if (!isBlocked) {
    await blocks.remove(viewer.id, other.id);
    return null;
  }
  await blocks.add(viewer.id, other.id);
  await separateBlockedPlayers(context, viewer.id);
  return null;
}

/** Applies one user's blocks to the tables that are gathering, or everyone's to those of an earlier release. Gives how many seats that freed. */
export async function separateBlockedPlayers(context: Context, blockerId?: string): Promise<number> {
  const partings = new Set<string>();
  for await (const { userId, blockedId, gameId } of inSteps(await context.store.blocks.atTables(blockerId)))
    await changeGame(context, userId, gameId, (game) => {
      const after = withoutBlockedPair(game, userId, blockedId);
      if (after !== game) partings.add(`${gameId} ${userId} ${blockedId}`);
      return after;
    });
  return partings.size;
}

export function blockedNames(context: Context, viewer: Viewer): Promise<string[]> {
  return context.store.blocks.namesBlockedBy(viewer.id);
}
