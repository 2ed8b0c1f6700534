import { decode, type JWT } from "@auth/core/jwt";
import { LRUCache } from "lru-cache";
import type { Context } from "@/lib/base/context";

export type CookiePurpose = "session" | "identity" | "next" | "language";

export interface CookieKind {
  readonly name: string;
  readonly options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean };
}

export function cookieKindAt(origin: string, purpose: CookiePurpose): CookieKind {
  const secure = origin.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}mini-dice.${purpose}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}

export function decrypt(
  { secret }: Context,
  token: string | undefined,
  { name }: CookieKind,
): Promise<JWT | null> {
  return decode({ token, secret, salt: name }).catch(() => null);
}

// Decrypting a cookie costs a good part of a page, and its answer never changes. Whether the session still
// stands is asked of the database every time.
const sessionIds = new LRUCache<string, string>({ max: 5000 });

export async function sessionIdOf(
  context: Context,
  token: string | undefined,
  kind: CookieKind,
): Promise<string | undefined> {
  if (!token) return undefined;
  if (!sessionIds.has(token)) sessionIds.set(token, (await decrypt(context, token, kind))?.sub);
  return sessionIds.get(token);
}
