import { cookies } from "next/headers";
import type { Identity } from "@/db/queries/identities";
import type { SignInAttempt } from "@/lib/accounts/oidc";
import type { Session } from "@/lib/accounts/sessions";
import { HOUR, MINUTE } from "@/lib/base/time";
import {
  type CookieSpec,
  cookieSpecAt,
  type CookiePurpose,
  decrypt,
  encryptedCookie,
  sessionsInCookies,
  MAX_COOKIE_AGE,
  plainCookie,
  sessionCookie,
} from "@/server/cookies";
import { scope } from "@/server/scope";

export function cookieSpec(purpose: CookiePurpose): CookieSpec {
  return cookieSpecAt(scope().origin, purpose);
}

/** As it is now, which an action may have changed. */
async function jar(): Promise<Record<string, string>> {
  return Object.fromEntries((await cookies()).getAll().map(({ name, value }) => [name, value]));
}

async function forget(name: string): Promise<void> {
  (await cookies()).set(plainCookie({ ...cookieSpec("session"), name }, "", 0));
}

async function remember(
  purpose: CookiePurpose,
  content: Record<string, unknown>,
  lifetime: number,
): Promise<void> {
  (await cookies()).set(await encryptedCookie(scope().context, cookieSpec(purpose), content, lifetime));
}

async function recall(purpose: CookiePurpose): Promise<Record<string, unknown> | null> {
  const { name } = cookieSpec(purpose);
  return decrypt(scope().context, name, (await jar())[name]);
}

export async function sessionIdOfCookie(): Promise<string | undefined> {
  return (await sessionsInCookies(scope().context, scope().origin, await jar()))[0]?.sessionId;
}

export async function isFirstLaunch(): Promise<boolean> {
  return !(await cookies()).has(cookieSpec("app").name);
}

/** The app's own session takes the place of the browser's, under whichever name that came. */
export async function noteLaunch(own: Session | undefined): Promise<void> {
  const { context, origin } = scope();
  (await cookies()).set(plainCookie(cookieSpec("app"), "launched", MAX_COOKIE_AGE));
  if (!own) return;
  for (const { cookieName } of await sessionsInCookies(context, origin, await jar()))
    await forget(cookieName);
  (await cookies()).set(await sessionCookie(context, origin, own.sessionId));
}

/** Someone whom the provider has vouched for, and who has no account linked yet. */
export interface Newcomer extends Identity {
  /** What the provider calls them. */
  readonly name: string;
}

/** In a cookie and not in the address, so that nobody can be lured into linking another's identity. */
export function rememberNewcomer(newcomer: Newcomer | null): Promise<void> {
  return newcomer ? remember("identity", { newcomer }, 15 * MINUTE) : forget(cookieSpec("identity").name);
}

export async function rememberedNewcomer(): Promise<Newcomer | undefined> {
  // Only `rememberNewcomer` can have encrypted it.
  return (await recall("identity"))?.newcomer as Newcomer | undefined;
}

/** A sign-in that has left for the provider, and where its tab was going. */
export interface PendingSignIn extends SignInAttempt {
  readonly next: string;
}

/** All of them travel with every request, and nginx takes 8 KB of cookies. */
const MAX_PENDING_SIGN_INS = 4;

/** Each has a cookie of its own, so that two tabs can both come back. It outlasts its use, for those who press Back. */
export async function rememberPendingSignIn({ state, ...departure }: PendingSignIn): Promise<void> {
  // Browsers send the oldest first.
  const earlier = Object.keys(await jar()).filter((name) => name.startsWith(cookieSpec("attempt.").name));
  for (const name of earlier.slice(0, 1 - MAX_PENDING_SIGN_INS).slice(0, 2)) await forget(name);
  await remember(`attempt.${state}`, { departure }, HOUR);
}

export async function rememberedPendingSignIn(state: string): Promise<PendingSignIn | undefined> {
  // Only `rememberPendingSignIn` can have encrypted it.
  const departure = (await recall(`attempt.${state}`))?.departure as Omit<PendingSignIn, "state"> | undefined;
  return departure && { ...departure, state };
}
