import type { ClubLink } from "@/db/queries/clubs";
import { type Context, isId } from "@/lib/base/context";
import { type Refusal, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";

/** Whether a newcomer may come in, given the game or club whose link they followed. */
export async function isAdmitted(
  { settings, store }: Context,
  gameId: string | undefined,
  club?: ClubLink,
): Promise<boolean> {
  if (settings.SIGN_UPS === "open") return true;
  if (club && (await store.clubs.byLink(club))) return true;
  // Profiles link to finished games, so those are no invitation. Someone has to be the first.
  return (
    (gameId !== undefined && isId(gameId) && (await store.games.load(gameId))?.endedAt === null) ||
    store.users.isEmpty()
  );
}

/** Asked before any user is made. Guests and accounts share one limit. */
export async function refusalOfNewcomer(
  context: Context,
  gameId: string | undefined,
  address: string,
  club?: ClubLink,
): Promise<Refusal | undefined> {
  if (!(await isAdmitted(context, gameId, club))) return refuse("invited-only");
  const limit = { of: ["sign-up", address], most: context.settings.SIGN_UPS_PER_HOUR, per: HOUR };
  return (await withinLimits(context, limit)) ? undefined : refuse("too-many-sign-ups");
}

/** Whether anyone may start playing as a guest, with no link. */
export async function takesGuests(context: Context): Promise<boolean> {
  return context.settings.GUESTS === "on" && isAdmitted(context, undefined);
}
