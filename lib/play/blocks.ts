import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { leaveLobby } from "./lobby";

/** Someone blocked cannot invite the viewer or join the viewer's games, and their table talk is hidden. */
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
  for (const { id, hostId, seats } of await lists.open(viewer.id)) {
    if (hostId === other.id && seats.some(({ userId, stage }) => userId === viewer.id && stage === "invited"))
      await leaveLobby(context, viewer, id);
  }
  return null;
}

export function blockedNames(context: Context, viewer: Viewer): Promise<string[]> {
  return context.store.social.namesBlockedBy(viewer.id);
}
