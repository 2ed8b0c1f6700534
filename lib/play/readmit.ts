import type { Link } from "@/db/queries/credentials";
import type { User } from "@/db/queries/users";
import { takeGuestsLook } from "@/lib/accounts/guests";
import { findLink, issueToken } from "@/lib/accounts/links";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { canBeClaimed, withSeatHandedOver } from "@/lib/core/game/door";
import { seatOf } from "@/lib/core/game/game";
import type { SeatUser } from "@/lib/core/game/keeper";
import { maySitWith } from "./blocked";
import { changeGame, type ChangedGame, loadGame } from "./change";

/** The path of a link that hands one guest's seat, and nothing else of theirs, to whoever opens it. */
export async function seatLink(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { seat }: { readonly seat: number },
): Promise<Outcome<string>> {
  const game = await loadGame(context, gameId);
  if (game?.hostId !== viewer.id) return refuse("host-only");
  const keeper = game.seats[seat]?.keeper;
  if (!keeper?.userId || keeper.userId === viewer.id || !canBeClaimed(game, seat))
    return refuse("no-such-seat");
  if (!(await withinLimits(context, { of: ["links", viewer.id], most: 30, per: HOUR })))
    return refuse("too-often");
  return `/games/${game.id}/seat/${await issueToken(context, keeper.userId, "seat", game.id)}`;
}

/** The guest whose seat a link is for, while it works. */
export async function guestOfSeatLink(
  context: Context,
  gameId: string,
  token: string,
): Promise<{ link: Link; user: User } | undefined> {
  const [found, game] = [await findLink(context, token + gameId, "seat"), await loadGame(context, gameId)];
  return found?.user.isGuest && game?.endedAt === null && seatOf(game, found.user.id) !== undefined
    ? found
    : undefined;
}

export async function takeSeatBack(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { token }: { readonly token: string },
): Promise<Outcome<ChangedGame>> {
  const found = await guestOfSeatLink(context, gameId, token);
  if (!found) return refuse("bad-link");
  const outcome = await handSeatOver(context, viewer.id, gameId, found.user, viewer);
  if (!isRefusal(outcome)) await context.store.credentials.consumeLink(found.link);
  return outcome;
}

/** Gives a guest's seat, and nothing else of theirs, to another user. The caller has seen that the host wants it. */
export async function handSeatOver(
  context: Context,
  actorId: string,
  gameId: string,
  guest: User,
  user: SeatUser,
): Promise<Outcome<ChangedGame>> {
  const outcome = await changeGame(context, actorId, gameId, async (game) => {
    const seat = seatOf(game, guest.id);
    if (seat === undefined || !canBeClaimed(game, seat)) return refuse("no-such-seat");
    if (guest.id === user.id) return game;
    if (seatOf(game, user.id) !== undefined) return refuse("already-seated");
    if (!(await maySitWith(context, user.id, game.seats))) return refuse("cannot-join");
    return withSeatHandedOver(game, seat, user, context.now());
  });
  if (!isRefusal(outcome)) await takeGuestsLook(context, user, guest);
  return outcome;
}
