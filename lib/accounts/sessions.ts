import type { Proof, SessionUser } from "@/db/queries/sessions";
import { type Context, newId } from "@/lib/base/context";
import { DAY } from "@/lib/base/time";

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
  const session = { id: newId(context), userId, expiresAt: context.now() + SESSION_LIFETIME };
  return (await context.store.sessions.create(session, proof)) ? { sessionId: session.id } : undefined;
}

export async function viewerOf(context: Context, sessionId: string): Promise<Viewer | undefined> {
  const user = await context.store.sessions.userOf(sessionId, context.now());
  return user && { ...user, sessionId };
}

export function closeSession(context: Context, viewer: Viewer): Promise<void> {
  return context.store.sessions.remove(viewer.sessionId);
}

/** A browser holds one session. Its alerts go on if the same person has signed in again, and else end with the old one. */
export async function replaceSession(context: Context, old: Viewer, fresh: Viewer): Promise<void> {
  if (old.id === fresh.id) await context.store.subscriptions.move(old.sessionId, fresh.sessionId);
  await closeSession(context, old);
}
