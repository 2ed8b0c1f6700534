import type { DoorRequest } from "@/db/queries/door";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal } from "@/lib/base/refusals";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { type Face, FACES } from "@/lib/core/rules/dice";
import { requestsFor, stateOf } from "@/lib/game-views/door";
import { type Claimable, type Doorway, guestNamed, placeAt } from "./places";

/** Somebody at a door, to whoever may answer. */
export interface Knock {
  readonly id: string;
  readonly placeId: string;
  /** The club's name, if it is at a club's door. */
  readonly club?: string;
  /** The guest who they say they are, or else the late-comer. */
  readonly player: Player;
  readonly isClaim: boolean;
  /** The claimed guest is the reader. */
  readonly isMe: boolean;
  /** The name that someone who claims a place goes by now, if they have one. */
  readonly asker?: Player;
  readonly dice: readonly Face[];
}

/** A door, to someone outside. */
export interface DoorView {
  readonly guests: readonly Omit<Claimable, "userId">[];
  readonly takesLateComers: boolean;
  /** The mark of a guest there who has the name that the visitor, a guest too, goes by. */
  readonly namesake?: string;
  readonly own?: {
    readonly state: ReturnType<typeof stateOf>;
    readonly dice: readonly Face[];
    readonly claimed?: Player;
    /** They have claimed the host's or the owner's own place. */
    readonly needsStandIn: boolean;
    /** Whom to tell the dice, if they may know. */
    readonly keeper?: Player;
  };
}

function diceOf({ dice }: DoorRequest): Face[] {
  return Array.from(dice).flatMap((digit) => FACES.filter((face) => String(face) === digit));
}

/** At all the user's doors, or at one. */
export async function knocksFor(context: Context, userId: string, at?: string): Promise<Knock[]> {
  const { users } = context.store;
  const knocks: Knock[] = [];
  for (const request of await requestsFor(context, userId)) {
    const { id, placeId, club, askerId, guestId } = request;
    if (placeId !== (at ?? placeId)) continue;
    const [asker, claimed] = [
      await users.byId(askerId),
      guestId === null ? undefined : await users.byId(guestId),
    ];
    knocks.push({
      id,
      placeId,
      club: club ?? undefined,
      player: lonePlayer(claimed ?? asker ?? {}),
      isClaim: claimed !== undefined,
      isMe: guestId === userId,
      asker: claimed && asker?.name && asker.name !== claimed.name ? lonePlayer(asker) : undefined,
      dice: diceOf(request),
    });
  }
  return knocks;
}

/** Nothing for someone who may not ask there. */
export async function viewDoor(
  context: Context,
  viewer: Viewer | undefined,
  doorway: Doorway,
): Promise<DoorView | undefined> {
  const place = await placeAt(context, viewer, doorway);
  if (isRefusal(place) || place.refusal || (!viewer && context.settings.GUESTS === "off")) return undefined;
  const own = viewer && (await context.store.door.own(place.id, viewer.id));
  return {
    guests: place.guests.map(({ player, mark }) => ({ player, mark })),
    takesLateComers: place.takesLateComers,
    namesake: viewer?.isGuest && !own ? guestNamed(place, viewer.name)?.mark : undefined,
    own: own && {
      state: stateOf(context, own),
      dice: diceOf(own),
      claimed: place.guests.find(({ userId }) => userId === own.guestId)?.player,
      needsStandIn: own.standInId !== null,
      keeper: own.guestId === place.keeperId ? undefined : place.keeper,
    },
  };
}
