import type { WaitingRequest } from "@/db/queries/door";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { once } from "@/lib/base/double-tap";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { handPlaceOver } from "@/lib/clubs/guest-transfer";
import { takesLateComers, withLateSeat } from "@/lib/core/game/door";
import { seatOf } from "@/lib/core/game/game";
import { userSeat } from "@/lib/core/game/lobby";
import { requestsFor } from "@/lib/game-views/door";
import { changeGame } from "@/lib/play/change";
import { refusalIfKeptOut } from "@/lib/play/lobby";
import { handSeatOver } from "@/lib/play/readmit";
import { markOf } from "@/lib/play/seat-ref";
import { askAtDoor } from "./ask";
import type { Asker } from "./places";

export interface DoorAnswer {
  readonly requestId: string;
  readonly isLetIn: boolean;
}

export function answerAtDoor(
  context: Context,
  viewer: Viewer,
  { requestId, isLetIn }: DoorAnswer,
): Promise<Outcome<string>> {
  return once(context, "door", requestId, async (receipt) => {
    const request = (await requestsFor(context, viewer.id)).find(({ id }) => id === requestId);
    if (!request) return refuse("request-gone");
    const outcome = isLetIn && (await letIn(context, viewer, request));
    if (isRefusal(outcome)) return outcome;
    await context.store.door.settle(request, isLetIn ? "remove" : "refuse", receipt);
    return null;
  });
}

async function letIn(
  context: Context,
  viewer: Viewer,
  { placeId, askerId, guestId, phrase, dice, club }: WaitingRequest,
): Promise<Outcome<unknown>> {
  const { users } = context.store;
  const asker = await users.byId(askerId);
  if (asker?.suspendedAt !== null) return refuse("request-gone");
  if (guestId === null)
    return changeGame(context, viewer.id, placeId, async (game) => {
      if (seatOf(game, askerId) !== undefined) return game;
      if (!takesLateComers(game)) return refuse("no-late-seat");
      return (
        (await refusalIfKeptOut(context, asker, game)) ?? withLateSeat(game, userSeat(asker, { phrase }))
      );
    });
  const guest = await users.byId(guestId);
  // A guest who has signed up since has a password to come back with.
  if (!guest?.isGuest) return refuse("claim-gone");
  if (club !== null) return handPlaceOver(context, viewer.id, placeId, guest, asker);
  const seated = await handSeatOver(context, viewer.id, placeId, guest, asker);
  if (!isRefusal(seated)) await askAtClubToo(context, asker, placeId, guestId, dice);
  return seated;
}

/** Whoever has lost their seat at a club's game has lost their place in the club as well, and that is for its owner to give. */
async function askAtClubToo(
  context: Context,
  asker: Asker,
  gameId: string,
  guestId: string,
  dice: string,
): Promise<void> {
  const { clubId } = (await context.store.games.clubAndLeagueOf(gameId)) ?? {};
  const club = clubId ? await context.store.clubs.ofMember(clubId, guestId) : undefined;
  if (club)
    await askAtDoor(
      context,
      asker,
      { clubId: club.id, code: club.code },
      { claim: markOf(club.id, guestId), phrase: "", dice },
      asker.id,
    );
}
