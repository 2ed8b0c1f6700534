import type { User } from "@/db/queries/users";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isUser } from "@/lib/core/game/keeper";
import { lonePlayer, type Player, playerAt } from "@/lib/core/game/players";
import { GUEST_MARK, markOf } from "./seat-ref";

const GAMES_LOOKED_AT = 20;
const MOST_OFFERED = 7;

export interface Opponent extends Player {
  /** What to invite them by. */
  readonly invitee: string;
}

async function latelyPlayed({ store }: Context, viewer: Viewer): Promise<(Opponent & { userId: string })[]> {
  const games = await store.lists.finished(viewer.id, 0, GAMES_LOOKED_AT);
  const found = new Map<string, Opponent & { userId: string }>();
  for (const { seats } of games)
    for (const [number, { keeper }] of seats.entries()) {
      if (!isUser(keeper) || keeper.isSuspended || keeper.userId === viewer.id || found.has(keeper.userId))
        continue;
      const { userId, name, role } = keeper;
      const invitee = role === "guest" ? GUEST_MARK + markOf(viewer.id, userId) : name;
      found.set(userId, { ...playerAt(seats, number), twin: 1, userId, invitee });
    }
  return [...found.values()];
}

/** People whom the viewer has lately finished a game with, to invite again. */
export async function recentOpponents(context: Context, viewer: Viewer): Promise<Opponent[]> {
  const blocked = await context.store.blocks.namesBlockedBy(viewer.id);
  return (await latelyPlayed(context, viewer))
    .filter(({ invitee }) => !blocked.includes(invitee))
    .slice(0, MOST_OFFERED)
    .map(({ userId, ...opponent }) => opponent);
}

/** An account whose profile has led to a new game. */
export async function opponentNamed(context: Context, name: string): Promise<Opponent | undefined> {
  const user = await findUser(context, name);
  return user && { ...lonePlayer(user), invitee: user.name };
}

/** An account by its name, or a guest whom the viewer has lately played. */
export async function findInvitee(
  context: Context,
  viewer: Viewer,
  invitee: string,
): Promise<User | undefined> {
  if (!invitee.startsWith(GUEST_MARK)) return findUser(context, invitee);
  const guest = (await latelyPlayed(context, viewer)).find((one) => one.invitee === invitee);
  return guest && context.store.users.byId(guest.userId);
}
