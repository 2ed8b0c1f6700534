import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { giveBack, type Limit, withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { findOwnAccount } from "./find";
import { findLink, type Pass } from "./links";
import { looseName } from "./names";
import { passwordMatches } from "./passwords";
import { openSession, type Session, SESSION_LIFETIME, type Viewer } from "./sessions";

/** How long signing in through a provider stands in for a password. */
const FRESH = 10 * MINUTE;

export interface Credentials {
  readonly username: string;
  readonly password: string;
}

export async function signIn(
  context: Context,
  { username, password }: Credentials,
  address: string,
): Promise<Outcome<Session>> {
  const user = await checkPassword(context, username, password, address);
  if (isRefusal(user)) return user;
  if (user.suspendedAt !== null) return refuse("suspended");
  return (
    (await openSession(context, user.id, { passwordHash: user.passwordHash })) ??
    refuse("wrong-credentials", "password")
  );
}

export async function signInWithPass(context: Context, { pass }: Pass): Promise<Outcome<Session>> {
  const found = await findLink(context, pass, "pass");
  if (found && found.user.suspendedAt !== null) return refuse("suspended");
  return (
    (found && (await openSession(context, found.user.id, { linkHash: found.link.hash }))) ??
    refuse("bad-link")
  );
}

/** A command that a borrowed phone must not give. The password is empty where the account has none. */
export interface Guarded {
  readonly password: string;
}

/** Asks someone signed in for their password again. An account without one must have signed in just now. */
export async function checkOwner(
  context: Context,
  viewer: Viewer,
  { password }: Guarded,
  address: string,
): Promise<Outcome<User>> {
  const own = await context.store.users.byId(viewer.id);
  if (own?.isGuest) return refuse("accounts-only");
  if (own?.passwordHash === null)
    return context.now() - (viewer.sessionExpiresAt - SESSION_LIFETIME) < FRESH
      ? own
      : refuse("sign-in-again");
  if (!password) return refuse("password-missing", "password");
  const user = await checkPassword(context, viewer.name, password, address);
  return isRefusal(user) && user.refused === "wrong-credentials"
    ? refuse("wrong-password", "password")
    : user;
}

/** A guess is counted before it is checked, so that guesses sent at once cannot outrun the limit. */
async function checkPassword(
  context: Context,
  name: string,
  password: string,
  address: string,
): Promise<Outcome<User & { passwordHash: string }>> {
  const most = context.settings.PASSWORD_GUESSES;
  const per = 15 * MINUTE;
  const user = await findOwnAccount(context, name);
  // Guesses count against one password, so a reset ends the lock-out.
  const target = user?.passwordHash ?? looseName(name);
  // The tight limit is on the pair, so a stranger elsewhere cannot cheaply lock the owner out.
  const limits: Limit[] = [
    { of: ["guess", target, address], most, per },
    { of: ["guess-from", address], most: most * 20, per },
    { of: ["guess-at", target], most: most * 10, per },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-many-guesses");

  if (!(await passwordMatches(user?.passwordHash, password)) || !user?.passwordHash)
    return refuse("wrong-credentials", "password");
  await giveBack(context, ...limits);
  return { ...user, passwordHash: user.passwordHash };
}
