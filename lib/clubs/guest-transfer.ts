import type { GuestTransfer } from "@/db/queries/guests";
import type { User } from "@/db/queries/users";
import { takeGuestsLook } from "@/lib/accounts/guests";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { CONFLICT, retryOnConflict } from "@/lib/base/retry";
import { restartForNewKeeper } from "@/lib/core/game/clock";
import { recountAs } from "@/lib/stats/recount";
import { refusalOfAnotherClub } from "./membership";
import { newsFor } from "./news";

export interface Handover extends Pick<GuestTransfer, "places" | "isProven" | "news"> {
  /** The games that stay with the guest, besides those in which both have a seat. */
  readonly kept: readonly string[];
}

/** Moves a guest's games, statistics and places in clubs to another user, at once. Gives the games that have stayed. */
export async function transferGuest(
  context: Context,
  guestId: string,
  userId: string,
  { kept, ...handover }: Handover,
): Promise<Outcome<string[]>> {
  const { lists, tally, guests, games } = context.store;
  const tallyVersion = await tally.version();
  const staying = new Set([...kept, ...(await lists.ids(userId, "all"))]);
  const except = (await lists.ids(guestId, "all")).filter((id) => staying.has(id));
  const recount = await recountAs(context, guestId, userId, except);
  const restarts = (await games.pausableClocks(guestId))
    .filter(({ gameId }) => !except.includes(gameId))
    .map((clock) => restartForNewKeeper(clock, context.now()));
  return (await guests.transfer({ ...handover, guestId, userId, except, restarts, recount, tallyVersion }))
    ? except
    : CONFLICT;
}

/** Gives a guest's place in one club, with its seats and wins, to someone outside it. The caller has seen that the owner wants it. */
export function handPlaceOver(
  context: Context,
  actorId: string,
  clubId: string,
  guest: User,
  user: User,
): Promise<Outcome<null>> {
  const { clubs, clubBoards, lists } = context.store;
  return retryOnConflict(async () => {
    const club = await clubs.ofMember(clubId, guest.id);
    if (!club) return refuse("no-such-member");
    const refusal = (await clubs.ofMember(clubId, user.id))
      ? refuse("already-member")
      : await refusalOfAnotherClub(context, user);
    if (refusal) return refusal;
    const inClub = new Set(await clubBoards.gamesOf(clubId, guest.id));
    const kept = (await lists.ids(guest.id, "all")).filter((id) => !inClub.has(id));
    const others = (await clubs.memberIds(clubId)).filter((id) => id !== guest.id && id !== actorId);
    const replaced = newsFor(context, [guest.id], { clubId, kind: "replaced", about: actorId });
    // It is worth a line on the others' pages, but no alert.
    const { notices } = newsFor(context, others, { clubId, kind: "readmitted", about: user.id });
    const news = { ...replaced, notices: [...replaced.notices, ...notices] };
    const moved = await transferGuest(context, guest.id, user.id, {
      kept,
      places: [{ club, isMember: false }],
      isProven: false,
      news,
    });
    if (isRefusal(moved)) return moved;
    await takeGuestsLook(context, user, guest);
    return null;
  });
}
