import { decode, encode, type JWT } from "@auth/core/jwt";
import { LRUCache } from "lru-cache";
import { SESSION_LIFETIME } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { DAY, SECOND } from "@/lib/base/time";

export type CookiePurpose = "session" | "identity" | "next" | "language" | "app" | `attempt.${string}`;

export interface CookieSpec {
  readonly name: string;
  readonly options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean };
}

export interface Cookie extends Readonly<CookieSpec["options"]> {
  readonly name: string;
  readonly value: string;
  readonly maxAge: number;
}

/** Browsers keep no cookie for longer. */
export const MAX_COOKIE_AGE = 400 * DAY;

/** Browsers share a host's cookies among its ports, so the session's name holds the port, unless it is the usual one. */
export function cookieSpecAt(origin: string, purpose: CookiePurpose): CookieSpec {
  const secure = origin.startsWith("https:");
  const port = purpose === "session" ? /:(\d+)$/.exec(origin)?.[1] : undefined;
  return {
    name: `${secure ? "__Host-" : ""}${port ? `${port}.` : ""}mini-dice.${purpose}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}

export function plainCookie({ name, options }: CookieSpec, value: string, lifetime: number): Cookie {
  return { name, value, ...options, maxAge: lifetime / SECOND };
}

export async function encryptedCookie(
  { secret }: Context,
  spec: CookieSpec,
  token: JWT,
  lifetime: number,
): Promise<Cookie> {
  return plainCookie(
    spec,
    await encode({ token, secret, salt: spec.name, maxAge: lifetime / SECOND }),
    lifetime,
  );
}

export function decrypt({ secret }: Context, name: string, token: string | undefined): Promise<JWT | null> {
  return decode({ token, secret, salt: name }).catch(() => null);
}

/** The same that next-auth sets at a sign-in. */
export function sessionCookie(context: Context, origin: string, sessionId: string): Promise<Cookie> {
  return encryptedCookie(context, cookieSpecAt(origin, "session"), { sub: sessionId }, SESSION_LIFETIME);
}

interface CookieSession {
  readonly cookieName: string;
  readonly sessionId: string;
  /** The cookie's end, which need not be the row's. */
  readonly expiresAt: number;
}

const MAX_SESSION_COOKIES = 8;
const SESSION_COOKIE = /^(__Host-)?(\d+\.)?mini-dice\.session$/;

// Decrypting a cookie costs a good part of a page, and its answer never changes. Whether the session still
// stands is asked of the database every time.
const decrypted = new LRUCache<string, CookieSession | false>({
  maxSize: 2_000_000,
  sizeCalculation: (_, cookie) => cookie.length + 100,
});

/**
 * The session cookies that this installation can decrypt. This address's own comes first. The others are from an
 * earlier release or another port.
 */
export async function sessionsInCookies(
  context: Context,
  origin: string,
  cookies: Readonly<Record<string, string | undefined>>,
): Promise<CookieSession[]> {
  const { name: own, options } = cookieSpecAt(origin, "session");
  const others = Object.keys(cookies).filter(
    (name) => name !== own && SESSION_COOKIE.test(name) && name.startsWith("__Host-") === options.secure,
  );
  const found: CookieSession[] = [];
  for (const cookieName of [own, ...others].slice(0, MAX_SESSION_COOKIES)) {
    const key = `${cookieName}=${cookies[cookieName] ?? ""}`;
    let session = decrypted.get(key);
    if (session === undefined) {
      const { sub: sessionId, exp = 0 } = (await decrypt(context, cookieName, cookies[cookieName])) ?? {};
      session = sessionId ? { cookieName, sessionId, expiresAt: exp * SECOND } : false;
      decrypted.set(key, session);
    }
    if (session) found.push(session);
  }
  return found;
}
