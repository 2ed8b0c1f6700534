import type { Identity } from "@/db/queries/identities";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { issuePass, type Pass } from "./links";
import type { Viewer } from "./sessions";
import { confirmIdentity, type NeedsPassword } from "./sign-in";

/** Those of the present provider. Addresses that differ only as `https://id.test` and `https://ID.test/` do are one. */
async function ownIdentities({ store, settings }: Context, viewer: Viewer): Promise<Identity[]> {
  const present = URL.parse(settings.OIDC_ISSUER ?? "")?.href;
  return (await store.identities.ofUser(viewer.id)).filter(({ issuer }) => new URL(issuer).href === present);
}

export async function isLinked(context: Context, viewer: Viewer | undefined): Promise<boolean> {
  return viewer !== undefined && (await ownIdentities(context, viewer)).length > 0;
}

/** An identity is stored under the token's issuer. Earlier releases stored OIDC_ISSUER, however it was written. */
async function userIdOf(
  { store, settings }: Context,
  { issuer, subject }: Identity,
): Promise<string | undefined> {
  const { href } = new URL(issuer);
  const spellings = [settings.OIDC_ISSUER ?? issuer, issuer, href, href.replace(/(?<=\/\/[^/]+)\/$/, "")];
  for (const spelling of new Set(spellings)) {
    const userId =
      URL.parse(spelling)?.href === href && (await store.identities.userIdOf({ issuer: spelling, subject }));
    if (userId) return userId;
  }
  return undefined;
}

/**
 * For someone whom the provider has just vouched for. Null when no account is linked to them: an account is
 * never found by its mail address, which a provider may not have checked.
 */
export async function passFor(
  context: Context,
  viewer: Viewer | undefined,
  identity: Identity,
): Promise<Outcome<Pass | null>> {
  const userId = await userIdOf(context, identity);
  if (userId === undefined) return null;
  return viewer && !viewer.isGuest && viewer.id !== userId
    ? refuse("identity-taken")
    : issuePass(context, userId);
}

/** Needs the password, because it adds a way in. */
export async function linkIdentity(
  context: Context,
  viewer: Viewer,
  command: NeedsPassword & { readonly identity: Identity },
  address: string,
): Promise<Outcome<null>> {
  const user = await confirmIdentity(context, viewer, command, address);
  if (isRefusal(user)) return user;
  if (!(await isLinked(context, viewer))) await context.store.identities.link(user.id, command.identity);
  return (await userIdOf(context, command.identity)) === user.id ? null : refuse("identity-taken");
}

export async function unlinkIdentity(context: Context, viewer: Viewer): Promise<Outcome<null>> {
  const { users, identities } = context.store;
  if (!(await users.byId(viewer.id))?.passwordHash) return refuse("only-way-in");
  for (const { issuer } of await ownIdentities(context, viewer)) await identities.unlink(viewer.id, issuer);
  return null;
}
