import type { User } from "@/db/queries/users";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { namesIn } from "@/lib/base/name-list";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { type Game, hasRoom, type Seat, seatOf } from "@/lib/core/game/game";
import { userIdsOf } from "@/lib/core/game/keeper";
import { userSeat, withSeats } from "@/lib/core/game/lobby";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { maySitWith } from "./blocked";
import type { ChangedGame } from "./change";
import { asHost } from "./lobby";
import { findInvitee } from "./opponents";
import { markOf } from "./seat-ref";

const INVITING_PER_HOUR = 60;

/** A kept seat for each player in these lists of names. */
export async function invitedSeats(
  context: Context,
  viewer: Viewer,
  lists: readonly string[],
  table: readonly Seat[],
): Promise<Outcome<Seat[]>> {
  if (lists.flatMap(namesIn).length > 2 * MAX_SEATS) return refuse("too-many-seats", "invite");
  const users: User[] = [];
  for (const list of lists) {
    // An account may have a semicolon in its name.
    for (const name of (await findUser(context, list, "same")) ? [list] : namesIn(list)) {
      const user = await findInvitee(context, viewer, name);
      if (!user) return { ...refuse("no-such-player", "invite"), about: name.slice(0, 40) };
      users.push(user);
    }
  }
  return seatsFor(context, viewer, users, table);
}

export async function seatsFor(
  context: Context,
  viewer: Viewer,
  users: readonly User[],
  table: readonly Seat[],
): Promise<Outcome<Seat[]>> {
  if (users.length === 0) return [];
  const seats = new Map<string, Seat>();
  for (const user of users) {
    if (user.suspendedAt !== null || !(await maySitWith(context, user.id, table)))
      return { ...refuse("cannot-invite", "invite"), about: user.name };
    if (user.id !== viewer.id) seats.set(user.id, userSeat(user, { invited: true }));
  }
  const limit = { of: ["invite", viewer.id], most: INVITING_PER_HOUR, per: HOUR };
  return (await withinLimits(context, limit)) ? [...seats.values()] : refuse("too-often");
}

function keepSeats(
  context: Context,
  viewer: Viewer,
  gameId: string,
  seatsAt: (table: Game) => Promise<Outcome<Seat[]>>,
): Promise<Outcome<ChangedGame>> {
  return asHost(context, viewer, gameId, async (table) => {
    const invited = await seatsAt(table);
    if (isRefusal(invited)) return invited;
    if (invited.length === 0) return refuse("name-missing", "invite");
    const added = invited.filter(({ keeper }) => seatOf(table, keeper.userId ?? undefined) === undefined);
    if (table.seats.length + added.length > table.size) return refuse("too-many-seats", "invite");
    await context.store.happenings.forgetRemoval(userIdsOf(invited), gameId);
    return withSeats(table, [...table.seats, ...added]);
  });
}

export function invite(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { invitees }: { readonly invitees: readonly string[] },
): Promise<Outcome<ChangedGame>> {
  return keepSeats(context, viewer, gameId, (table) => invitedSeats(context, viewer, invitees, table.seats));
}

export interface RemovedPlayer extends Player {
  /** Names them in a form. */
  readonly mark: string;
}

/** Those whom the viewer has removed from their table, and could have back. */
export async function removedFrom(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<RemovedPlayer[]> {
  if (game.hostId !== viewer?.id || !hasRoom(game)) return [];
  const removed = await context.store.happenings.removedFrom(game.id);
  const apart = await context.store.blocks.eitherWay(
    viewer.id,
    removed.map(({ id }) => id),
  );
  return removed
    .filter(({ id }) => !apart.includes(id) && seatOf(game, id) === undefined)
    .map(({ id, ...look }) => ({ ...lonePlayer(look), mark: markOf(game.id, id) }));
}

/** Keeps a seat for one of them again. A guest has no username to be invited by, so this is their only way back. */
export function inviteAgain(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { mark }: Pick<RemovedPlayer, "mark">,
): Promise<Outcome<ChangedGame>> {
  return keepSeats(context, viewer, gameId, async (table) => {
    const removed = await context.store.happenings.removedFrom(gameId);
    const id = removed.find((user) => markOf(gameId, user.id) === mark)?.id;
    const user = id && (await context.store.users.byId(id));
    return user ? seatsFor(context, viewer, [user], table.seats) : refuse("cannot-invite");
  });
}
