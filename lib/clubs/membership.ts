import type { ClubLink, ClubTerms } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId, newId } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { orThrow, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { CONFLICT, orConflict, retryOnConflict } from "@/lib/base/retry";
import { once } from "@/lib/base/double-tap";
import { COLOURS } from "@/lib/core/game/players";
import { asMember, asOwner, clubBehind, clubOf } from "./access";
import { dropOut } from "./leagues";
import { giveDistinctFace, memberNamed } from "./members";
import type { ClubName } from "./name";

export const MOST_MEMBERS = 200;
const MOST_CLUBS = 50;
/** So many of a newcomer's latest games are searched for those with other members. */
const GAMES_BROUGHT = 50;

export interface ClubNameCommand {
  readonly name: ClubName;
}

export interface AboutPlayer {
  readonly player: string;
}

export async function refusalOfAnotherClub(
  context: Context,
  viewer: Pick<Viewer, "id">,
): Promise<Refusal | undefined> {
  return (await context.store.clubs.ofUser(viewer.id)).length >= MOST_CLUBS
    ? refuse("too-many-clubs")
    : undefined;
}

/** Why a link lets nobody in. It is asked before a newcomer is made a guest. */
export async function refusalAtClub(
  context: Context,
  viewer: Viewer | undefined,
  link: ClubLink,
): Promise<Refusal | undefined> {
  const club = await clubBehind(context, viewer, link);
  return club ? (club.size >= MOST_MEMBERS ? refuse("club-full") : undefined) : refuse("club-link-dead");
}

export function joinClub(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { code }: Pick<ClubLink, "code">,
): Promise<Outcome<null>> {
  const { clubs, clubBoards, lists } = context.store;
  return retryOnConflict(async () => {
    const club = await clubBehind(context, viewer, { clubId, code });
    if (await clubOf(context, viewer, clubId)) return null;
    if (!club) return refuse("club-link-dead");
    if (viewer.name === "") return refuse("guest-name-missing", "player");
    const refusal =
      club.size >= MOST_MEMBERS ? refuse("club-full") : await refusalOfAnotherClub(context, viewer);
    if (refusal) return refusal;
    if (!(await clubs.join(club, viewer.id, MOST_MEMBERS, context.now()))) return CONFLICT;
    if (club.size < COLOURS.length) await giveDistinctFace(context, clubId, viewer);
    const played = await lists.finished(viewer.id, 0, GAMES_BROUGHT);
    await clubBoards.addFinishedGames(
      played.map(({ id }) => id),
      clubId,
    );
    return null;
  });
}

export function leaveClub(context: Context, viewer: Viewer, clubId: string): Promise<Outcome<null>> {
  return retryOnConflict(async () => {
    const club = await clubOf(context, viewer, clubId);
    if (!club) return null;
    if (club.ownerId === viewer.id) return refuse("owner-cannot-leave");
    if (!(await context.store.clubs.removeMember(club, viewer.id))) return CONFLICT;
    return dropOut(context, clubId, viewer.id, "chosen");
  });
}

/** It renews the link as well, since whoever is removed knows the old one. */
export function removeMember(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { player }: AboutPlayer,
): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, async (club) => {
    const userId = (await memberNamed(context, clubId, player))?.id;
    if (userId === undefined) return null;
    if (userId === viewer.id) return refuse("owner-cannot-leave");
    if (!(await context.store.clubs.removeMember(club, userId, newId(context)))) return CONFLICT;
    return dropOut(context, clubId, userId, "removed");
  });
}

export function renameClub(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { name }: ClubNameCommand,
): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, (club) => orConflict(context.store.clubs.change(club, { name })));
}

export function setTerms(
  context: Context,
  viewer: Viewer,
  clubId: string,
  terms: ClubTerms,
): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, (club) => orConflict(context.store.clubs.change(club, terms)));
}

export function renewLink(context: Context, viewer: Viewer, clubId: string): Promise<Outcome<string>> {
  return asOwner(context, viewer, clubId, (club) =>
    once(context, "link", clubId, (receipt) =>
      orConflict(context.store.clubs.renewLink(club, newId(context), receipt)),
    ),
  );
}

export function handOverClub(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { player }: AboutPlayer,
): Promise<Outcome<null>> {
  return asMember(context, viewer, clubId, async (club) => {
    const userId = (await memberNamed(context, clubId, player))?.id;
    // The second half of a double tap finds it done.
    if (userId === club.ownerId) return null;
    if (club.ownerId !== viewer.id) return refuse("owner-only");
    return userId === undefined
      ? refuse("no-such-member")
      : orConflict(context.store.clubs.setOwner(club, userId));
  });
}

export function closeClub(context: Context, viewer: Viewer, clubId: string): Promise<Outcome<null>> {
  return retryOnConflict(async () => {
    const club = isId(clubId) ? await context.store.clubs.byId(clubId) : undefined;
    if (!club) return null;
    return club.ownerId === viewer.id
      ? orConflict(context.store.clubs.close(club, context.now()))
      : refuse("owner-only");
  });
}

/** For an account that is being deleted. Each club of theirs goes to its longest-standing member, or closes. */
export async function leaveAllClubs(context: Context, userId: string): Promise<void> {
  const { clubs } = context.store;
  for await (const { id } of inSteps(await clubs.ofUser(userId))) {
    const outcome = await retryOnConflict(async () => {
      const club = await clubs.ofMember(id, userId);
      if (!club) return dropOut(context, id, userId, "chosen");
      const heir = (await clubs.memberIds(id)).find((memberId) => memberId !== userId);
      if (club.ownerId !== userId) await clubs.removeMember(club, userId);
      else await (heir ? clubs.setOwner(club, heir) : clubs.close(club, context.now()));
      // Whether or not that was written, the club is looked at again.
      return CONFLICT;
    });
    orThrow(outcome, "Could not leave a club");
  }
}
