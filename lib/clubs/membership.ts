import type { Club, ClubLink } from "@/db/queries/clubs";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId, newId } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { isRefusal, orThrow, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { CONFLICT, orConflict, retryOnConflict } from "@/lib/base/retry";
import { once } from "@/lib/base/double-tap";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import type { ChangedGame } from "@/lib/play/change";
import { createGame, PLAIN_GAME } from "@/lib/play/create";
import { asMember, asOwner, clubOf } from "./access";
import { dropOut } from "./leagues";
import type { ClubName } from "./name";

export const MOST_MEMBERS = 200;
const MOST_CLUBS = 50;
const CLUBS_PER_HOUR = 20;
/** So many of a newcomer's latest games are searched for those with other members. */
const GAMES_BROUGHT = 50;

interface ClubNameCommand {
  readonly name: ClubName;
}

interface AboutPlayer {
  readonly player: string;
}

async function refusalOfAnotherClub(context: Context, viewer: Viewer): Promise<Refusal | undefined> {
  if (viewer.isGuest) return refuse("clubs-need-account");
  return (await context.store.clubs.ofUser(viewer.id)).length >= MOST_CLUBS
    ? refuse("too-many-clubs")
    : undefined;
}

export async function createClub(
  context: Context,
  viewer: Viewer,
  { name }: ClubNameCommand,
): Promise<Outcome<{ clubId: string }>> {
  const id = newId(context);
  const clubId = await once(context, "club", id, async (receipt) => {
    const refusal = await refusalOfAnotherClub(context, viewer);
    if (refusal) return refusal;
    if (!(await withinLimits(context, { of: ["clubs", viewer.id], most: CLUBS_PER_HOUR, per: HOUR })))
      return refuse("too-often");
    const club = { id, name, ownerId: viewer.id, code: newId(context) };
    return orConflict(context.store.clubs.create(club, context.now(), receipt));
  });
  return isRefusal(clubId) ? clubId : { clubId };
}

/** The club that a link opens for this visitor. To someone whom the owner has blocked, every link seems out of date. */
export async function clubBehind(
  { store }: Context,
  viewer: Viewer | undefined,
  link: ClubLink,
): Promise<Club | undefined> {
  const club = isId(link.clubId) ? await store.clubs.byLink(link) : undefined;
  if (!club || !viewer) return club;
  const blocks = await store.blocks.among([club.ownerId, viewer.id]);
  return blocks.some(({ userId }) => userId === club.ownerId) ? undefined : club;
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
    const refusal =
      club.size >= MOST_MEMBERS ? refuse("club-full") : await refusalOfAnotherClub(context, viewer);
    if (refusal) return refusal;
    if (!(await clubs.join(club, viewer.id, MOST_MEMBERS, context.now()))) return CONFLICT;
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

async function memberNamed(context: Context, clubId: string, name: string): Promise<string | undefined> {
  const user = await findUser(context, name, "same");
  return user && (await context.store.clubs.ofMember(clubId, user.id)) && user.id;
}

/** It renews the link as well, since whoever is removed knows the old one. */
export function removeMember(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { player }: AboutPlayer,
): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, async (club) => {
    const userId = await memberNamed(context, clubId, player);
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
  return asOwner(context, viewer, clubId, (club) => orConflict(context.store.clubs.rename(club, name)));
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
    const userId = await memberNamed(context, clubId, player);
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

/** An ordinary invitation to a game for two, which the other may decline. */
export function challenge(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { player }: AboutPlayer,
): Promise<Outcome<ChangedGame>> {
  return asMember(context, viewer, clubId, async () => {
    const userId = await memberNamed(context, clubId, player);
    return userId === undefined || userId === viewer.id
      ? refuse("no-such-member")
      : createGame(context, viewer, { ...PLAIN_GAME, invitees: [player] });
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
