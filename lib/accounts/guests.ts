import type { ClubLink } from "@/db/queries/clubs";
import type { User } from "@/db/queries/users";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict } from "@/lib/base/retry";
import { once } from "@/lib/base/double-tap";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { refusalOfNewcomer } from "./admission";
import { findLink, issuePass, issueToken, type Pass } from "./links";
import type { Name } from "./names";
import { isBarred } from "./retired-names";
import type { Viewer } from "./sessions";

export interface NewGuest {
  /** A guest who plays alone needs none. */
  readonly name?: Name;
  readonly timeZone: string;
  /** The game or club whose link led here. */
  readonly gameId?: string;
  readonly club?: ClubLink;
}

export async function admitGuest(
  context: Context,
  { name, timeZone, gameId, club }: NewGuest,
  address: string,
): Promise<Outcome<Pass>> {
  if (context.settings.GUESTS === "off") return refuse("guests-off");
  const id = newId(context);
  const guestId = await once(context, "guest", id, async (receipt) => {
    if (name && (await isBarred(context, name))) return refuse("name-retired", "name");
    const guest = { id, name: name ?? "", isGuest: true, timeZone, createdAt: context.now() };
    return (
      (await refusalOfNewcomer(context, gameId, address, club)) ??
      orConflict(context.store.users.create(guest, [], undefined, receipt))
    );
  });
  return isRefusal(guestId) ? guestId : issuePass(context, guestId);
}

export async function renameGuest(
  context: Context,
  viewer: Viewer,
  { name }: { readonly name?: Name },
): Promise<Outcome<null>> {
  if (!viewer.isGuest) return refuse("guests-only");
  if (name === undefined) return null;
  if (name !== viewer.name && (await isBarred(context, name))) return refuse("name-retired", "name");
  await context.store.guests.rename(viewer.id, name);
  return null;
}

/** Someone who gave no name in order to get a guest's place back takes that guest's name and face. */
export async function takeGuestsLook(
  { store }: Context,
  user: Pick<User, "id" | "name">,
  { name, colour, emoji }: User,
): Promise<void> {
  if (user.name !== "") return;
  await store.users.setPreferences(user.id, { colour, emoji });
  await store.guests.rename(user.id, name);
}

/** The path of a link with which a guest goes on in another browser. */
export async function privateLink(context: Context, viewer: Viewer): Promise<Outcome<string>> {
  if (!viewer.isGuest) return refuse("guests-only");
  if (!(await withinLimits(context, { of: ["links", viewer.id], most: 30, per: HOUR })))
    return refuse("too-often");
  return `/continue/${await issueToken(context, viewer.id, "guest")}`;
}

/** Uses a private link up. */
export async function passOfPrivateLink(
  context: Context,
  token: string,
): Promise<Outcome<Pass & { readonly guestId: string }>> {
  const found = await findLink(context, token, "guest");
  if (found && found.user.suspendedAt !== null) return refuse("suspended");
  if (!found?.user.isGuest || !(await context.store.credentials.consumeLink(found.link)))
    return refuse("bad-link");
  return { ...(await issuePass(context, found.user.id)), guestId: found.user.id };
}
