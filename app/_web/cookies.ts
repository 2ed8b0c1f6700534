import { LRUCache } from "lru-cache";
import { decode, encode, type JWT } from "next-auth/jwt";
import { cookies } from "next/headers";
import type { Identity } from "@/db/queries/identities";
import { scope } from "@/server/scope";

export interface CookieKind {
  readonly name: string;
  readonly options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean };
}

export function cookieKind(purpose: "session" | "identity" | "next"): CookieKind {
  const secure = scope().origin.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}mini-dice.${purpose}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}

function decrypt(token: string | undefined, { name }: CookieKind): Promise<JWT | null> {
  return decode({ token, secret: scope().context.secret, salt: name }).catch(() => null);
}

// Decrypting a cookie costs a good part of a page, and its answer never changes. Whether the session still
// stands is asked of the database every time.
const sessionIds = new LRUCache<string, string>({ max: 5000 });

export async function sessionIdOfCookie(): Promise<string | undefined> {
  const kind = cookieKind("session");
  const token = (await cookies()).get(kind.name)?.value;
  if (!token) return undefined;
  if (!sessionIds.has(token)) sessionIds.set(token, (await decrypt(token, kind))?.sub);
  return sessionIds.get(token);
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
  return (await decrypt((await cookies()).get(kind.name)?.value, kind))?.newcomer as Newcomer | undefined;
}
