import { hashOf, newToken, type Pass } from "@/lib/accounts/links";
import type { Viewer } from "@/lib/accounts/sessions";
import { type NewAccount, signUp } from "@/lib/accounts/sign-up";
import type { Context } from "@/lib/base/context";
import { alreadyDone } from "@/lib/base/double-tap";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { HOUR } from "@/lib/base/time";
import { logDeed } from "./operator";

/** For a server that starts: the path of a new link that makes an owner, unless there is one. */
export async function offerOwnership(context: Context): Promise<string | undefined> {
  const { owners } = context.store;
  if ((await owners.ids()).length > 0) return undefined;
  const token = newToken(context);
  await owners.addLink({ hash: hashOf(token), expiresAt: context.now() + HOUR });
  return `/owner/claim/${token}`;
}

export function canClaim({ store, now }: Context, token: string): Promise<boolean> {
  return store.owners.hasLink(hashOf(token), now());
}

/** For someone who has the link, but no account to give the role to. */
export async function signUpToClaim(
  context: Context,
  token: string,
  account: NewAccount,
  address: string,
  guest?: Viewer,
): Promise<Outcome<Pass>> {
  if (!(await canClaim(context, token)) && !(await alreadyDone(context, "sign-up")))
    return refuse("bad-link");
  return signUp(context, { ...account, isExpected: true }, address, guest);
}

export async function claimServer(context: Context, viewer: Viewer, token: string): Promise<Outcome<null>> {
  const { owners } = context.store;
  if (viewer.isGuest) return refuse("accounts-only");
  if (await owners.claim(hashOf(token), viewer.id, context.now()))
    await logDeed(context, { deed: "claim", ownerId: viewer.id, subjectId: null });
  // The second half of a double tap finds the link used.
  return (await owners.ids()).includes(viewer.id) ? null : refuse("bad-link");
}

/** Only a command does this. False when that is how it was already. */
export async function setOwner(
  context: Context,
  userId: string,
  isOwner: boolean,
): Promise<Outcome<boolean>> {
  const user = await context.store.users.byId(userId);
  if (!user || user.isGuest) return refuse("no-such-player");
  if (user.isOwner === isOwner) return false;
  await context.store.owners.setRole(userId, isOwner);
  await logDeed(context, { deed: isOwner ? "give-role" : "take-role", ownerId: null, subjectId: userId });
  return true;
}
