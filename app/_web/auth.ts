import credentialsProvider from "next-auth/providers/credentials";
import type { Pass } from "@/lib/accounts/links";
import type { Session } from "@/lib/accounts/sessions";
import { type Credentials, signIn, signInWithPass } from "@/lib/accounts/sign-in";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { askNextAuth } from "./next-auth";

type Check = (given: Partial<Record<string, unknown>>) => Promise<Outcome<Session>>;

/** next-auth checks what is given, and keeps the session that this opens in its cookie. */
async function authenticate(given: Record<string, string>, check: Check): Promise<Outcome<null>> {
  // next-auth turns every refusal and fault into an address, so what really happened is kept aside.
  let checked: Promise<Outcome<Session>> | undefined;
  const provider = credentialsProvider({
    authorize: async (credentials) => {
      const session = await (checked = check(credentials));
      return isRefusal(session) ? null : { id: session.sessionId };
    },
  });
  const { searchParams } = await askNextAuth(
    "callback/credentials",
    { providers: [provider], logger: { error: () => undefined } },
    given,
  );
  const session = await checked;
  if (isRefusal(session)) return session;
  if (searchParams.has("error")) throw new Error(`next-auth failed: ${searchParams.toString()}`);
  return null;
}

export function enterWithPassword(
  context: Context,
  credentials: Credentials,
  address: string,
): Promise<Outcome<null>> {
  return authenticate({ ...credentials }, ({ username, password }) =>
    signIn(context, { username: String(username), password: String(password) }, address),
  );
}

/** Hands on a refusal, so that it can follow a use case that gives a pass. */
export async function enterWithPass(context: Context, given: Outcome<Pass>): Promise<Outcome<null>> {
  return isRefusal(given)
    ? given
    : authenticate({ ...given }, ({ pass }) => signInWithPass(context, { pass: String(pass) }));
}

export async function clearSessionCookie(): Promise<void> {
  await askNextAuth("signout", { providers: [] }, {});
}
