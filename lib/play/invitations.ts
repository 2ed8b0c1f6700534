import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { type Seat, seatOf } from "@/lib/core/game/game";
import type { Happening } from "@/lib/core/game/happenings";
import { userSeat, withSeats } from "@/lib/core/game/lobby";
import { playersOf } from "@/lib/core/game/players";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { maySitWith } from "./apart";
import type { Done } from "./change";
import { asHost } from "./lobby";

const INVITING_PER_HOUR = 60;

/** A kept seat for each of these players. */
export async function invitedSeats(
  context: Context,
  viewer: Viewer,
  names: readonly string[],
  table: readonly Seat[],
): Promise<Outcome<Seat[]>> {
  if (names.length === 0) return [];
  if (names.length > 2 * MAX_SEATS) return refuse("too-many-seats", "invite");

  const seats = new Map<string, Seat>();
  for (const name of names) {
    const user = await findUser(context, name);
    if (!user) return { ...refuse("no-such-player", "invite"), about: name.trim().slice(0, 40) };
    if (user.suspendedAt !== null || !(await maySitWith(context, user.id, table)))
      return { ...refuse("cannot-invite", "invite"), about: user.name };
    if (user.id !== viewer.id) seats.set(user.id, userSeat(user, { invited: true }));
  }
  const isWithinLimit = await withinLimits(context, {
    of: ["invite", viewer.id],
    most: INVITING_PER_HOUR,
    per: HOUR,
  });
  return isWithinLimit ? [...seats.values()] : refuse("too-often");
}

export function invite(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { invitees }: { readonly invitees: readonly string[] },
): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, async (lobby) => {
    const invited = await invitedSeats(context, viewer, invitees, lobby.seats);
    if (isRefusal(invited)) return invited;
    if (invited.length === 0) return refuse("name-missing", "invite");
    const seats = [
      ...lobby.seats,
      ...invited.filter(({ userId }) => seatOf(lobby, userId ?? undefined) === undefined),
    ];
    if (seats.length > lobby.size) return refuse("too-many-seats", "invite");
    await context.store.happenings.forgetRemoval(
      invited.flatMap(({ userId }) => userId ?? []),
      gameId,
    );
    return withSeats(lobby, seats);
  });
}

/** An open table keeps no seats, so those invited to one are only told of it. */
export function invitationsTo(invited: readonly Seat[], host: Viewer): Happening[] {
  return invited.flatMap(({ userId }) => (userId ? { kind: "invited", userId, otherId: host.id } : []));
}

/** People the viewer has lately finished a game with, to invite again. */
export async function recentOpponents(context: Context, viewer: Viewer): Promise<string[]> {
  const games = await context.store.lists.finished(viewer.id, 0, 20);
  const unwanted = [
    !viewer.isGuest && viewer.name,
    ...(await context.store.social.namesBlockedBy(viewer.id)),
  ];
  const names = games.flatMap((game) =>
    playersOf(game.seats.filter((seat) => seat.suspendedAt === null)).flatMap(({ name, role }) =>
      role === "account" && name ? name : [],
    ),
  );
  return [...new Set(names)].filter((name) => !unwanted.includes(name)).slice(0, 6);
}
