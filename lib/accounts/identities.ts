import type { Identity } from "@/db/queries/identities";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { issuePass, type Pass } from "./links";
import type { Viewer } from "./sessions";
import { checkOwner, type Guarded } from "./sign-in";

/**
 * For someone whom the provider has just vouched for. Null when no account is linked to them: an account is
 * never found by its mail address, which a provider may not have checked.
 */
export async function passFor(
  context: Context,
  viewer: Viewer | undefined,
  identity: Identity,
): Promise<Outcome<Pass | null>> {
  const userId = await context.store.identities.userIdOf(identity);
  if (userId === undefined) return null;
  return viewer && !viewer.isGuest && viewer.id !== userId
    ? refuse("identity-taken")
    : issuePass(context, userId);
}

/** Needs the password, because it adds a way in. */
export async function linkIdentity(
  context: Context,
  viewer: Viewer,
  command: Guarded & { readonly identity: Identity },
  address: string,
): Promise<Outcome<null>> {
  const user = await checkOwner(context, viewer, command, address);
  if (isRefusal(user)) return user;
  const { identities } = context.store;
  const isLinked =
    (await identities.link(user.id, command.identity)) ||
    (await identities.userIdOf(command.identity)) === user.id;
  return isLinked ? null : refuse("identity-taken");
}

export async function unlinkIdentity({ store, settings }: Context, viewer: Viewer): Promise<Outcome<null>> {
  if (!(await store.users.byId(viewer.id))?.passwordHash) return refuse("only-way-in");
  if (settings.OIDC_ISSUER) await store.identities.unlink(viewer.id, settings.OIDC_ISSUER);
  return null;
}
