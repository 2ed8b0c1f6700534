import { AsyncLocalStorage } from "node:async_hooks";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Words } from "@/lib/words/words";

/** What the server in front of Next and the pages behind it share during one request. */
export interface RequestScope {
  readonly context: Context;
  /** The client's IP address, for throttling. */
  readonly address: string;
  /** Where the client reached us, for links that it may pass on. */
  readonly origin: string;
  /** Where the request seems to have been sent, which is not `origin` if it went round `PUBLIC_URL`. */
  readonly sentTo: string;
  /** The URL's query. */
  readonly query: URLSearchParams;
  /** Who was signed in when the request came. */
  readonly viewer: () => Promise<Viewer | undefined>;
  words: Words;
  /** What the last action has to say to the page after it. */
  flash: URLSearchParams;
  /** Set once one of our actions runs. */
  acted: boolean;
  /** A page's status. Next's own `notFound()` renders nothing without JavaScript. */
  status?: number;
}

// The server and the app are bundled apart, so they meet on globalThis.
const shared = globalThis as { miniDiceScopes?: AsyncLocalStorage<RequestScope> };
export const scopes = (shared.miniDiceScopes ??= new AsyncLocalStorage<RequestScope>());

export function scope(): RequestScope {
  const current = scopes.getStore();
  if (!current) throw new Error("Mini Dice runs behind its own server: use `npm start` or `npm run dev`");
  return current;
}
