import type { NewJob } from "@/db/queries/jobs";
import { type Context, isId, newId } from "@/lib/base/context";
import { alreadyDone } from "@/lib/base/double-tap";
import { job } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { withinLimits } from "@/lib/base/throttle";
import { DAY, HOUR } from "@/lib/base/time";
import { uniform } from "@/lib/core/fairness/draw";
import { FACES } from "@/lib/core/rules/dice";
import { lapsedBy, STAND_IN_AFTER, stateOf } from "@/lib/game-views/door";
import { type Asker, type Doorway, guestNamed, type Place, placeAt } from "./places";

const ASKS_PER_HOUR = 10;
const ASKS_AT_A_DOOR_PER_DAY = 30;
/** For so long the asker can still read that their request was refused or has lapsed. */
const KEPT_FOR = 7 * DAY;

export interface Asking {
  /** The mark of the guest who they say they are. Without one, they ask for a new seat. */
  readonly claim?: string;
  readonly phrase: string;
  /** Those of an earlier request that this one follows from. */
  readonly dice?: string;
}

/** The place and the claimed guest, unless the request cannot be made. It is asked before a stranger is made a guest. */
export async function checkAsking(
  context: Context,
  viewer: Asker | undefined,
  doorway: Doorway,
  { claim }: Asking,
): Promise<Outcome<{ place: Place; guestId: string | null }>> {
  const place = await placeAt(context, viewer, doorway);
  if (isRefusal(place)) return place;
  if (place.refusal) return place.refusal;
  if (claim === undefined) return place.takesLateComers ? { place, guestId: null } : refuse("no-late-seat");
  const guestId = place.guests.find(({ mark }) => mark === claim)?.userId;
  if (!guestId) return refuse("claim-gone");
  const claimant = await context.store.door.claimant(place.id, guestId, lapsedBy(context));
  // The first half of a double tap has made a guest, whose cookie the second half has not got.
  const askerId = viewer?.id ?? (await alreadyDone(context, "guest"));
  return claimant && claimant !== askerId ? refuse("claimed-already") : { place, guestId };
}

/** To ask the same again changes nothing, so the dice stay the same on both screens. */
export async function askAtDoor(
  context: Context,
  viewer: Asker,
  doorway: Doorway,
  asking: Asking,
  address: string,
): Promise<Outcome<null>> {
  const { door } = context.store;
  return retryOnConflict(async () => {
    const checked = await checkAsking(context, viewer, doorway, asking);
    if (isRefusal(checked)) return checked;
    const { place, guestId } = checked;
    if (!guestId && viewer.name === "") return refuse("guest-name-missing", "name");
    const earlier = await door.own(place.id, viewer.id);
    if (earlier?.guestId === guestId && stateOf(context, earlier) === "waiting") return null;
    const limits = [
      { of: ["door", address], most: ASKS_PER_HOUR, per: HOUR },
      { of: ["door-of", place.id], most: ASKS_AT_A_DOOR_PER_DAY, per: DAY },
    ];
    if (!(await withinLimits(context, ...limits))) return refuse("asking-too-often");
    const [id, at] = [newId(context), context.now()];
    const standInId =
      (guestId === place.keeperId && place.userIds.find((userId) => userId !== guestId)) || null;
    const alert = (userId: string, at: number): NewJob =>
      job("alert", { event: "door", requestId: id, userId, placeId: place.id, at }, at);
    const dice = asking.dice ?? threeDice(context);
    return orConflict(
      door.add(
        {
          id,
          placeId: place.id,
          askerId: viewer.id,
          guestId,
          standInId,
          phrase: asking.phrase,
          dice,
          isRefused: false,
          at,
          expiresAt: at + KEPT_FOR,
        },
        lapsedBy(context),
        [alert(place.keeperId, at), ...(standInId ? [alert(standInId, at + STAND_IN_AFTER)] : [])],
      ),
    );
  });
}

/** For someone who has tapped the wrong name. */
export async function withdrawRequest(
  { store: { door } }: Context,
  viewer: Asker,
  doorway: Doorway,
): Promise<null> {
  const placeId = "gameId" in doorway ? doorway.gameId : doorway.clubId;
  const request = isId(placeId) ? await door.own(placeId, viewer.id) : undefined;
  if (request) await door.settle(request, "remove");
  return null;
}

function threeDice(context: Context): string {
  return uniform(context.randomBytes(32), FACES.length, 3)
    .map((value) => value + 1)
    .join("");
}

/** The mark of a guest there who has this name, of whom a newcomer is asked whether that is them. */
export async function namesakeAt(
  context: Context,
  viewer: Asker | undefined,
  doorway: Doorway,
  name: string,
): Promise<string | undefined> {
  const place = await placeAt(context, viewer, doorway);
  if (isRefusal(place) || place.refusal) return undefined;
  const namesake = guestNamed(place, name);
  // The first half of a double tap is no namesake of the second.
  return namesake?.userId === (await alreadyDone(context, "guest")) ? undefined : namesake?.mark;
}
