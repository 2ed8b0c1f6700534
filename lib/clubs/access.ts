import type { ClubNotice } from "@/db/queries/club-notices";
import type { Club, ClubLink, OwnClub } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { retryOnConflict } from "@/lib/base/retry";

/** To anyone but a member, a club is not there. */
export async function clubOf(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<OwnClub | undefined> {
  return viewer && isId(id) ? context.store.clubs.ofMember(id, viewer.id) : undefined;
}

export function asMember<T>(
  context: Context,
  viewer: Viewer,
  clubId: string,
  attempt: (club: Club) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return retryOnConflict(async () => {
    const club = await clubOf(context, viewer, clubId);
    return club ? attempt(club) : refuse("not-in-club");
  });
}

export function asOwner<T>(
  context: Context,
  viewer: Viewer,
  clubId: string,
  attempt: (club: Club) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return asMember(context, viewer, clubId, async (club) =>
    club.ownerId === viewer.id ? attempt(club) : refuse("owner-only"),
  );
}

export async function invitationTo(
  { store }: Pick<Context, "store">,
  viewer: Pick<Viewer, "id">,
  id: string,
): Promise<ClubNotice | undefined> {
  return (await store.clubNotices.ofUser(viewer.id)).find(
    ({ clubId, kind }) => clubId === id && kind === "invited",
  );
}

/** The club that a link, or an invitation, opens for this visitor. To someone whom the owner has blocked, every link seems out of date. */
export async function clubBehind(
  { store }: Context,
  viewer: Pick<Viewer, "id"> | undefined,
  link: ClubLink,
): Promise<Club | undefined> {
  if (!isId(link.clubId)) return undefined;
  if (!viewer) return store.clubs.byLink(link);
  const isInvited = await invitationTo({ store }, viewer, link.clubId);
  const club = await (isInvited ? store.clubs.byId(link.clubId) : store.clubs.byLink(link));
  const blocks = club ? await store.blocks.among([club.ownerId, viewer.id]) : [];
  return blocks.some(({ userId }) => userId === club?.ownerId) ? undefined : club;
}
