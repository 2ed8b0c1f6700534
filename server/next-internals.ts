// What relies on Next's undocumented behaviour, apart from intercept-response.ts and static-files.ts. Each has a test in
// e2e/http/next-internals.spec.ts or proxies.spec.ts, which fails if an upgrade of Next breaks it.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Exchange, Reply } from "./exchange";

export type NextHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export async function startNext(dir: string, server: Server, url: URL, isDev: boolean): Promise<NextHandler> {
  Object.assign(process.env, {
    NODE_ENV: isDev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // After an action redirects, Next fetches the page from itself. Left to guess, it tries HTTPS behind a proxy.
    __NEXT_PRIVATE_ORIGIN: url.origin,
  });
  // Either would give next-auth another address than PUBLIC_URL.
  delete process.env.AUTH_URL;
  delete process.env.NEXTAUTH_URL;

  // Next listens for upgrades on the server that it is given, and then drops them or holds them for ever. Only
  // its development tools need one. Without a listener, Node treats them as the plain requests that they also are.
  const httpServer = isDev ? server : createServer();

  const { default: next } = await import("next");
  const app = next({ dev: isDev, dir, hostname: url.hostname, port: Number(url.port), httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

/**
 * Makes Next see the request as `readSource` did. It compares an action's Origin with X-Forwarded-Host
 * letter by letter, builds addresses from X-Forwarded-Proto, and copies all headers into its fetch of the page
 * that an action redirects to, where `Upgrade` is an error.
 */
export function rewriteForwardedHeaders({
  request: { headers },
  source: { sentTo, sender },
}: Exchange): void {
  headers["x-forwarded-proto"] = sentTo.protocol.slice(0, -1);
  headers["x-forwarded-host"] = sender?.kind === "ours" ? new URL(sender.origin).host : sentTo.host;
  delete headers.upgrade;
}

/** Sends a form's sender to another site. With JavaScript, a plain redirect would move only the router's fetch. */
export function redirectForm({ headers }: IncomingMessage, url: string): Reply {
  return headers["next-action"]
    ? { status: 200, headers: { "x-action-redirect": `${url};push` } }
    : { status: 303, headers: { Location: url } };
}
