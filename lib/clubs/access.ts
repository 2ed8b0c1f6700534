import type { Club } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";

/** More than can sign up for a league at once, as each of them may win a race in turn. */
const ATTEMPTS = 50;

/** What a try gives: its outcome, or undefined when it lost a race and must be made again. */
export type Try<T> = Promise<Outcome<T> | undefined>;

export async function persistently<T>(attempt: () => Try<T>): Promise<Outcome<T>> {
  for (let count = 0; count < ATTEMPTS; count++) {
    const outcome = await attempt();
    if (outcome !== undefined) return outcome;
  }
  return refuse("busy");
}

export async function written(write: Promise<boolean>): Try<null> {
  return (await write) ? null : undefined;
}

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
  attempt: (club: Club) => Try<T>,
): Promise<Outcome<T>> {
  return persistently(async () => {
    const club = await clubOf(context, viewer, clubId);
    return club ? attempt(club) : refuse("not-in-club");
  });
}

export function asOwner<T>(
  context: Context,
  viewer: Viewer,
  clubId: string,
  attempt: (club: Club) => Try<T>,
): Promise<Outcome<T>> {
  return asMember(context, viewer, clubId, async (club) =>
    club.ownerId === viewer.id ? attempt(club) : refuse("owner-only"),
  );
}
