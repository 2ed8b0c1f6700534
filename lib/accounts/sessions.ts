import type { Proof, SessionUser } from "@/db/queries/sessions";
import { type Context, newId } from "@/lib/base/context";
import { withinLimits } from "@/lib/base/throttle";
import { DAY } from "@/lib/base/time";

/** Counted from the last use. */
export const SESSION_LIFETIME = 365 * DAY;

/** The signed-in person behind a request. */
export interface Viewer extends SessionUser {
  readonly sessionId: string;
}

export interface Session {
  readonly sessionId: string;
}

/** Nothing if the proof has lapsed since it was checked. */
export async function openSession(
  context: Context,
  userId: string,
  proof: Proof,
): Promise<Session | undefined> {
  const signedInAt = context.now();
  const session = { id: newId(context), userId, signedInAt, expiresAt: signedInAt + SESSION_LIFETIME };
  return (await context.store.sessions.create(session, proof)) ? { sessionId: session.id } : undefined;
}

export async function viewerOf(context: Context, sessionId: string): Promise<Viewer | undefined> {
  const user = await context.store.sessions.userOf(sessionId, context.now());
  return user && { ...user, sessionId };
}

/** Once a day is enough, so that reading pages writes next to nothing. */
export function isDueForExtension({ now }: Context, expiresAt: number): boolean {
  return expiresAt <= now() + SESSION_LIFETIME - DAY;
}

export async function extendSession(context: Context, viewer: Viewer): Promise<void> {
  if (isDueForExtension(context, viewer.sessionExpiresAt))
    await context.store.sessions.extend(viewer.sessionId, context.now() + SESSION_LIFETIME);
}

/** For a home-screen app that began with a copy of the browser's cookie. It does not count as a new sign-in. */
export async function copySession(context: Context, viewer: Viewer): Promise<Session | undefined> {
  const sessionId = newId(context);
  const isCopied =
    (await withinLimits(context, { of: ["session-copies", viewer.id], most: 10, per: DAY })) &&
    (await context.store.sessions.copy(viewer.sessionId, sessionId));
  return isCopied ? { sessionId } : undefined;
}

export function closeSession(context: Context, viewer: Viewer): Promise<void> {
  return context.store.sessions.remove(viewer.sessionId);
}

/** A browser holds one session. Its alerts go on if the same person has signed in again, and else end with the old one. */
export async function replaceSession(context: Context, old: Viewer, fresh: Viewer): Promise<void> {
  if (old.id === fresh.id) await context.store.subscriptions.move(old.sessionId, fresh.sessionId);
  await closeSession(context, old);
}
