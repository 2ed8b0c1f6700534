import type { Link } from "@/db/queries/credentials";
import type { User } from "@/db/queries/users";
import { findLink, issueToken } from "@/lib/accounts/links";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { unpaused } from "@/lib/core/game/clock";
import { seatOf, withSeat } from "@/lib/core/game/game";
import { userKeeper } from "@/lib/core/game/keeper";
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
  if (keeper?.role !== "guest" || keeper.userId === viewer.id || game.endedAt !== null)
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
  const outcome = await changeGame(context, viewer.id, gameId, async (game) => {
    const seat = seatOf(game, found?.user.id);
    const lost = game.seats[seat ?? -1];
    if (seat === undefined || !lost) return refuse("bad-link");
    if (found?.user.id === viewer.id) return game;
    if (seatOf(game, viewer.id) !== undefined) return refuse("already-seated");
    if (!(await maySitWith(context, viewer.id, game.seats))) return refuse("cannot-join");
    // The guest's holidays stay behind, and the clock keeps what was left on it.
    return withSeat(game, seat, {
      ...unpaused(lost, context.now()),
      keeper: userKeeper(viewer),
      isReadmitted: true,
    });
  });
  if (!found || isRefusal(outcome)) return outcome;
  // A guest who has played only bots has no name yet.
  if (viewer.name === "") await context.store.guests.rename(viewer.id, found.user.name);
  await context.store.credentials.consumeLink(found.link);
  return outcome;
}
