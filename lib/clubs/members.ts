import type { Member } from "@/db/queries/club-boards";
import type { Person } from "@/db/queries/look";
import type { User } from "@/db/queries/users";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { dayAt } from "@/lib/core/game/day";
import { userKeeper } from "@/lib/core/game/keeper";
import { lonePlayer, playerAt } from "@/lib/core/game/players";
import { GUEST_MARK, markOf } from "@/lib/play/seat-ref";

/** The longest-standing first. */
export function membersOf({ store, now }: Context, clubId: string): Promise<Member[]> {
  return store.clubBoards.members(clubId, dayAt(now()));
}

/** What names a member in their club's forms: an account's name, or a guest's mark. */
export function handleOf(
  clubId: string,
  { userId, name, isGuest }: Pick<Member, "userId" | "name" | "isGuest">,
): string {
  return isGuest ? GUEST_MARK + markOf(clubId, userId) : (name ?? "");
}

export async function memberNamed(
  context: Context,
  clubId: string,
  handle: string,
): Promise<User | undefined> {
  const { store } = context;
  if (handle.startsWith(GUEST_MARK)) {
    const id = (await store.clubs.memberIds(clubId)).find(
      (userId) => GUEST_MARK + markOf(clubId, userId) === handle,
    );
    return id === undefined ? undefined : store.users.byId(id);
  }
  const user = await findUser(context, handle, "same");
  return user && (await store.clubs.ofMember(clubId, user.id)) && user;
}

/** A private member is in nobody's tables but their own. */
export function shownTo<One extends Person>(viewerId: string | undefined, members: readonly One[]): One[] {
  return members.filter(({ isPrivate, userId }) => !isPrivate || userId === viewerId);
}

/** A newcomer who has chosen no face, and would look like one of a few members, gets another. It then shows at every table too. */
export async function giveDistinctFace(context: Context, clubId: string, viewer: Viewer): Promise<void> {
  const others = (await membersOf(context, clubId)).filter(({ userId }) => userId !== viewer.id);
  if (viewer.colour !== null || viewer.emoji !== null) return;
  const keepers = [
    ...others.map((one) => ({ ...lonePlayer(one), id: one.userId, name: one.name ?? "" })),
    viewer,
  ];
  const { colour, emoji } = playerAt(
    keepers.map((user) => ({ keeper: userKeeper(user) })),
    others.length,
  );
  const own = lonePlayer(viewer);
  if (colour !== own.colour || emoji !== own.emoji)
    await context.store.users.setPreferences(viewer.id, { colour, emoji });
}
