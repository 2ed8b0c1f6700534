import { skipCSRFCheck } from "@auth/core";
import NextAuth, { type NextAuthConfig } from "next-auth";
import { cookies } from "next/headers";
import { type NextRequest, NextResponse } from "next/server";
import { SESSION_LIFETIME } from "@/lib/accounts/sessions";
import { SECOND } from "@/lib/base/time";
import { scope } from "@/server/scope";
import { cookieSpec } from "./cookies";

const AUTH_PATH = "/api/auth";

/**
 * Has next-auth carry out one of its actions, passes on its cookies, and gives the address that it leads to.
 *
 * Its `signIn` would take our address from the request's headers, and mangles a host name that contains
 * "signin". Its own pages and POST routes are not mounted, and the server has checked the form's origin, so it
 * needs no CSRF token.
 */
export async function askNextAuth(
  action: string,
  config: Pick<NextAuthConfig, "providers" | "logger">,
  form: Record<string, string>,
): Promise<URL> {
  const { context, origin } = scope();
  const jar = await cookies();
  const { handlers } = NextAuth({
    secret: context.secret,
    trustHost: true,
    basePath: AUTH_PATH,
    skipCSRFCheck,
    session: { strategy: "jwt", maxAge: SESSION_LIFETIME / SECOND },
    cookies: { sessionToken: cookieSpec("session"), callbackUrl: cookieSpec("next") },
    ...config,
  });
  const request = new Request(`${origin}${AUTH_PATH}/${action}`, {
    headers: { cookie: jar.toString() },
    method: "POST",
    body: new URLSearchParams({ callbackUrl: origin, ...form }),
  });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- A NextRequest would turn 127.0.0.1 into localhost, and next-auth uses nothing that it adds.
  const { headers } = await handlers.POST(request as NextRequest);
  for (const cookie of new NextResponse(null, { headers }).cookies.getAll()) jar.set(cookie);
  const location = headers.get("location");
  if (!location) throw new Error(`next-auth did not carry out ${action}`);
  return new URL(location);
}
