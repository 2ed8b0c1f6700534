import credentialsProvider from "next-auth/providers/credentials";
import { admitGuest, type NewGuest, renameGuest } from "@/lib/accounts/guests";
import type { Pass } from "@/lib/accounts/links";
import { replaceSession, type Session, type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { type Credentials, signIn, signInWithPass } from "@/lib/accounts/sign-in";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { moveGuestToSession } from "@/lib/workflows/guests";
import { askNextAuth } from "./next-auth";
import { visit } from "./visit";

type Check = (given: Partial<Record<string, unknown>>) => Promise<Outcome<Session>>;

/** next-auth checks what is given, and keeps the session that this opens in its cookie. A guest's games come along. */
async function authenticate(given: Record<string, string>, check: Check): Promise<Outcome<Viewer>> {
  const { context, viewer: before } = await visit();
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
  const viewer = session && (await viewerOf(context, session.sessionId));
  if (!viewer || searchParams.has("error")) throw new Error(`next-auth failed: ${searchParams.toString()}`);
  if (before) await (before.isGuest ? moveGuestToSession : replaceSession)(context, before, viewer);
  return viewer;
}

export function enterWithPassword(
  context: Context,
  credentials: Credentials,
  address: string,
): Promise<Outcome<Viewer>> {
  return authenticate({ ...credentials }, ({ username, password }) =>
    signIn(context, { username: String(username), password: String(password) }, address),
  );
}

/** Hands on a refusal, so that it can follow a use case that gives a pass. */
export async function enterWithPass(context: Context, given: Outcome<Pass>): Promise<Outcome<Viewer>> {
  return isRefusal(given)
    ? given
    : authenticate({ pass: given.pass }, ({ pass }) => signInWithPass(context, { pass: String(pass) }));
}

export async function clearSessionCookie(): Promise<void> {
  await askNextAuth("signout", { providers: [] }, {});
}

/** Whoever is signed in, or else a new guest. A guest who had no name takes the one that is given. */
export async function viewerOrGuest(
  context: Context,
  guest: NewGuest,
  address: string,
): Promise<Outcome<Viewer>> {
  const { viewer } = await visit();
  if (!viewer) return enterWithPass(context, await admitGuest(context, guest, address));
  if (viewer.name !== "" || !guest.name) return viewer;
  return (await renameGuest(context, viewer, guest)) ?? { ...viewer, name: guest.name };
}
