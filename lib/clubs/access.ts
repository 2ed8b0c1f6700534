import type { Club } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { retryOnConflict } from "@/lib/base/retry";

/** To anyone but a member, a club is not there. */
export async function clubOf(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<Club | undefined> {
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
