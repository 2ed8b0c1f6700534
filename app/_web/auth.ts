import { LRUCache } from "lru-cache";
import NextAuth, { type NextAuthResult } from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { type Session, SESSION_LIFETIME, type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { SECOND } from "@/lib/base/time";
import { scope } from "@/server/scope";
import { withQuery } from "./paths";

function isSecure(): boolean {
  return scope().origin.startsWith("https:");
}

function cookieName(): string {
  return `${isSecure() ? "__Host-" : ""}mini-dice.session`;
}

/**
 * next-auth keeps the cookie, whose subject is the id of a session that the server can revoke. Its HTTP
 * routes are not mounted: only our actions reach `authorize`, after a use case has opened that session.
 */
function nextAuth(): NextAuthResult {
  return NextAuth({
    secret: scope().context.secret,
    trustHost: true,
    session: { strategy: "jwt", maxAge: SESSION_LIFETIME / SECOND },
    cookies: {
      sessionToken: {
        name: cookieName(),
        options: { httpOnly: true, sameSite: "lax", path: "/", secure: isSecure() },
      },
    },
    providers: [
      Credentials({
        authorize: ({ sessionId }) => (typeof sessionId === "string" ? { id: sessionId } : null),
      }),
    ],
  });
}

export async function setSessionCookie({ sessionId }: Session): Promise<void> {
  await nextAuth().signIn("credentials", { sessionId, redirect: false, redirectTo: "/" });
}

export async function clearSessionCookie(): Promise<void> {
  await nextAuth().signOut({ redirect: false, redirectTo: "/" });
}

// Decrypting a cookie costs a good part of a page, and its answer never changes. Whether the session still
// stands is asked of the database every time.
const sessionIds = new LRUCache<string, string>({ max: 5000 });

async function sessionIdIn(token: string): Promise<string | undefined> {
  const known = sessionIds.get(token);
  if (known) return known;
  const claims = await decode({ token, secret: scope().context.secret, salt: cookieName() }).catch(
    () => null,
  );
  if (claims?.sub) sessionIds.set(token, claims.sub);
  return claims?.sub;
}

export const currentViewer = cache(async (): Promise<Viewer | undefined> => {
  const token = (await cookies()).get(cookieName())?.value;
  const sessionId = token && (await sessionIdIn(token));
  return sessionId ? viewerOf(scope().context, sessionId) : undefined;
});

/** The visitor of a page that needs one. Anyone else signs in first and comes back. */
export async function requireViewer(returnTo: string): Promise<Viewer> {
  return (await currentViewer()) ?? redirect(withQuery("/sign-in", { next: returnTo }));
}
