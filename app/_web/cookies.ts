import { encode } from "next-auth/jwt";
import { cookies } from "next/headers";
import type { Identity } from "@/db/queries/identities";
import { type CookieKind, cookieKindAt, type CookiePurpose, decrypt, sessionIdOf } from "@/server/cookies";
import { scope } from "@/server/scope";

export function cookieKind(purpose: CookiePurpose): CookieKind {
  return cookieKindAt(scope().origin, purpose);
}

/** By the cookie as it is now, which an action may have changed. */
export async function sessionIdOfCookie(): Promise<string | undefined> {
  const kind = cookieKind("session");
  return sessionIdOf(scope().context, (await cookies()).get(kind.name)?.value, kind);
}

/** Someone whom the provider has vouched for, and who has no account linked yet. */
export interface Newcomer extends Identity {
  /** What the provider calls them. */
  readonly name: string;
}

const NEWCOMER_SECONDS = 15 * 60;

/** In a cookie and not in the address, so that nobody can be lured into linking another's identity. */
export async function rememberNewcomer(newcomer: Newcomer | null): Promise<void> {
  const { name, options } = cookieKind("identity");
  const maxAge = newcomer ? NEWCOMER_SECONDS : 0;
  const token = newcomer
    ? await encode({ token: { newcomer }, secret: scope().context.secret, salt: name, maxAge })
    : "";
  (await cookies()).set(name, token, { ...options, maxAge });
}

export async function rememberedNewcomer(): Promise<Newcomer | undefined> {
  const kind = cookieKind("identity");
  // Only `rememberNewcomer` can have encrypted it.
  return (await decrypt(scope().context, (await cookies()).get(kind.name)?.value, kind))?.newcomer as
    Newcomer | undefined;
}
