import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { refund, type Limit, withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { emailSchema } from "./email-schema";
import { findOwnAccount } from "./find";
import { findLink, type Pass } from "./links";
import { looseName } from "./names";
import { passwordMatches } from "./passwords";
import { openSession, type Session, type Viewer } from "./sessions";

/** How long signing in through a provider stands in for a password. */
const FRESH = 10 * MINUTE;
/** Each account that shares a mail address costs a hash, so only its oldest are tried. */
const MOST_AT_ONE_ADDRESS = 8;

type PasswordOwner = User & { readonly passwordHash: string };

export interface Credentials {
  /** Or a confirmed mail address. */
  readonly username: string;
  readonly password: string;
}

export async function signIn(
  context: Context,
  { username, password }: Credentials,
  address: string,
): Promise<Outcome<Session>> {
  const named = await findOwnAccount(context, username);
  const email = emailSchema.safeParse(username).data;
  const family = email ? await context.store.users.byConfirmedEmail(email) : [];
  const meant = [...(named ? [named] : []), ...family.slice(0, MOST_AT_ONE_ADDRESS)];
  const proven = await checkPassword(context, username, meant, password, address);
  if (isRefusal(proven)) return proven;
  const [user, another] = proven;
  if (!user) return refuse("wrong-credentials", "password");
  if (another && user.id !== named?.id) return refuse("address-shared", "username");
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
export interface NeedsPassword {
  readonly password: string;
}

/** Asks someone signed in for their password again. An account without one must have signed in just now. */
export async function confirmIdentity(
  context: Context,
  viewer: Viewer,
  { password }: NeedsPassword,
  address: string,
): Promise<Outcome<User>> {
  const own = await context.store.users.byId(viewer.id);
  if (own?.isGuest) return refuse("accounts-only");
  if (own?.passwordHash === null)
    return context.now() - viewer.signedInAt < FRESH ? own : refuse("sign-in-again");
  if (!password) return refuse("password-missing", "password");
  const proven = await checkPassword(context, viewer.name, own ? [own] : [], password, address);
  return isRefusal(proven) ? proven : (proven[0] ?? refuse("wrong-password", "password"));
}

/**
 * Those of the users whose password this is. A guess is counted before it is checked, so that guesses sent at once
 * cannot outrun the limit.
 */
async function checkPassword(
  context: Context,
  typedName: string,
  users: readonly User[],
  password: string,
  address: string,
): Promise<Outcome<PasswordOwner[]>> {
  const most = context.settings.PASSWORD_GUESSES;
  const per = 15 * MINUTE;
  const candidates = users.filter((user): user is PasswordOwner => user.passwordHash !== null);
  // With nobody to check, it is counted and hashed all the same.
  const hashes = candidates.length > 0 ? candidates.map(({ passwordHash }) => passwordHash) : [undefined];
  const limits: Limit[] = [
    { of: ["guess-from", address], most: most * 20, per },
    // Guesses count against one password, so a reset ends the lock-out.
    ...hashes.flatMap((target = looseName(typedName)) => [
      // The tight limit is on the pair, so a stranger elsewhere cannot cheaply lock the owner out.
      { of: ["guess", target, address], most, per },
      { of: ["guess-at", target], most: most * 10, per },
    ]),
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-many-guesses");

  const matches = await Promise.all(hashes.map((hash) => passwordMatches(hash, password)));
  const proven = candidates.filter((_, index) => matches[index]);
  if (proven.length > 0) await refund(context, ...limits);
  return proven;
}
