import type { SessionUser } from "@/db/queries/sessions";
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

export async function openSession(context: Context, userId: string): Promise<Session> {
  const sessionId = newId(context);
  await context.store.sessions.create(sessionId, userId, context.now() + SESSION_LIFETIME);
  return { sessionId };
}

export async function viewerOf(context: Context, sessionId: string): Promise<Viewer | undefined> {
  const user = await context.store.sessions.userOf(sessionId, context.now());
  return user && { ...user, sessionId };
}

export function closeSession(context: Context, viewer: Viewer): Promise<void> {
  return context.store.sessions.remove(viewer.sessionId);
}
