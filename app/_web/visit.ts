import { redirect } from "next/navigation";
import { cache } from "react";
import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Words } from "@/lib/words/words";
import { type RequestScope, scope } from "@/server/scope";
import { sessionIdOfCookie } from "./cookies";
import { withQuery } from "./paths";

// The door from pages and routes to their request. Actions come in through act.ts.

export interface Visit {
  readonly context: Context;
  readonly viewer: Viewer | undefined;
  /** Where the visitor reached us, for links that they may pass on. */
  readonly origin: string;
}

export const visit = cache(async (): Promise<Visit> => {
  const { context, origin, acted, viewer } = scope();
  if (!acted) return { context, origin, viewer: await viewer() };
  // An action may have signed someone in or out, or changed their account.
  const sessionId = await sessionIdOfCookie();
  return { context, origin, viewer: sessionId ? await viewerOf(context, sessionId) : undefined };
});

/** For a page that needs someone signed in. Anyone else signs in first and comes back. */
export async function signedInVisit(returnTo: string): Promise<Visit & { viewer: Viewer }> {
  const { viewer, ...rest } = await visit();
  return { ...rest, viewer: viewer ?? redirect(withQuery("/sign-in", { next: returnTo })) };
}

/** For what is the same for everyone, and so needs no look at the session. */
export function publicContext(): Context {
  return scope().context;
}

/** Where the visitor reached us, for what cannot wait for `visit`. */
export function ownOrigin(): string {
  return scope().origin;
}

/** The visitor's language. */
export function words(): Words {
  return scope().words;
}

/** The query that chooses another language and gives this page again. */
export function queryInLanguage(language: string): string {
  const query = new URLSearchParams(scope().query);
  for (const passing of ["notice", "_rsc", "lang"]) query.delete(passing);
  query.set("language", language);
  return `?${query.toString()}`;
}

/** The query that gives this page again. */
export function ownQuery(): string {
  const query = new URLSearchParams(scope().query);
  query.delete("_rsc");
  return `?${query.toString()}`;
}

/** What the last action has to say to this page, and whether the page is rendered as its answer. */
export function lastAction(): Readonly<Pick<RequestScope, "flash" | "acted">> {
  return scope();
}

export function answerWithStatus(status: number): void {
  scope().status = status;
}
