// Every place where we reach past what Next documents. e2e/http/seams.spec.ts or proxies.spec.ts has a test
// for each, which fails if an upgrade of Next or Node breaks it.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";
import compression from "compression";
import Negotiator from "negotiator";
import onHeaders from "on-headers";
import type { Arrival } from "./arrival";
import type { Reply } from "./plain-page";

const GZIP_LEVEL = 4;
const SMALLEST_TO_COMPRESS = 1024;

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export async function startNext(dir: string, server: Server, address: URL, isDev: boolean): Promise<Handler> {
  Object.assign(process.env, {
    NODE_ENV: isDev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // After an action redirects, Next fetches the page from itself. Left to guess, it tries HTTPS behind a proxy.
    __NEXT_PRIVATE_ORIGIN: address.origin,
  });
  // Either would give next-auth another address than PUBLIC_URL.
  delete process.env.AUTH_URL;
  delete process.env.NEXTAUTH_URL;
  // On a machine with memory to spare, V8 lets garbage grow to four times what is in use. The documented
  // options set only a ceiling, at which the process dies.
  setFlagsFromString("--heap-growing-percent=100");
  // A page's garbage is too little to share out: waking the other threads costs more than they save.
  setFlagsFromString("--no-parallel-scavenge");

  // Next listens for upgrades on the server that it is given, and then drops them or holds them for ever. Only
  // its development tools need one. Without a listener, Node treats them as the plain requests that they also are.
  const httpServer = isDev ? server : createServer();

  const { default: next } = await import("next");
  const app = next({ dev: isDev, dir, hostname: address.hostname, port: Number(address.port), httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

/**
 * Leaves Next one reading of the request, which is ours. It compares an action's Origin with X-Forwarded-Host
 * letter by letter, builds addresses from X-Forwarded-Proto, and copies all headers into its fetch of the page
 * that an action redirects to, where `Upgrade` is an error.
 */
export function shareArrival({ headers }: IncomingMessage, { sentTo, sender }: Arrival): void {
  headers["x-forwarded-proto"] = sentTo.protocol.slice(0, -1);
  headers["x-forwarded-host"] = sender?.kind === "ours" ? new URL(sender.origin).host : sentTo.host;
  delete headers.upgrade;
}

/** Sends a form's sender to another site. With JavaScript, a plain redirect would move only the router's fetch. */
export function leadFormTo({ headers }: IncomingMessage, url: string): Reply {
  return headers["next-action"]
    ? { status: 200, headers: { "x-action-redirect": `${url};push` }, body: "" }
    : { status: 303, headers: { Location: url }, body: "" };
}

// Its types are Express's, but it uses only what Node's own request and response have.
const compressor = compression({ level: GZIP_LEVEL }) as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  done: () => void,
) => void;

/** For files and downloads, which can be of any size. Next would flush after every chunk if the response had a `flush`. */
export function compressAsItComes(
  request: IncomingMessage,
  response: ServerResponse & { flush?: unknown },
): void {
  compressor(request, response, () => delete response.flush);
}

/**
 * Sends a page in one piece. Next writes it in a dozen, which pays when a page arrives in parts. Ours never do, and
 * each piece would cost a trip to the compressing thread and a packet.
 */
export function compressWhole(request: IncomingMessage, response: ServerResponse): void {
  const pieces: Uint8Array[] = [];
  const keep = (piece: unknown): boolean => {
    if (typeof piece === "string") pieces.push(Buffer.from(piece));
    if (piece instanceof Uint8Array) pieces.push(piece);
    return true;
  };
  const end = response.end.bind(response);
  response.flushHeaders = () => undefined;
  response.write = keep;
  response.end = (last?: unknown): ServerResponse => {
    keep(last);
    let body = Buffer.concat(pieces.splice(0));
    if (!response.headersSent && body.length > SMALLEST_TO_COMPRESS) {
      response.appendHeader("Vary", "Accept-Encoding");
      if (new Negotiator(request).encoding(["gzip"])) {
        body = gzipSync(body, { level: GZIP_LEVEL });
        response.setHeader("Content-Encoding", "gzip");
      }
      response.setHeader("Content-Length", body.length);
    }
    return end(body);
  };
}

/** Next overwrites a Vary that was set before it ran. */
export function varyBy(response: ServerResponse, headers: string): void {
  onHeaders(response, () => void response.appendHeader("Vary", headers));
}

/**
 * Has the last word on a page. Without JavaScript, Next shows nothing for `notFound()` or a fault, and has no
 * option for either. Once it has chosen a status, `decide` keeps it, changes it, or replaces the whole answer.
 */
export function haveLastWord(response: ServerResponse, decide: (status: number) => number | Reply): void {
  let replacement: string | undefined;
  onHeaders(response, () => {
    const answer = decide(response.statusCode);
    response.statusCode = typeof answer === "number" ? answer : answer.status;
    if (typeof answer === "number") return;
    replacement = answer.body;
    for (const name of ["Content-Encoding", "Content-Length", "ETag", "Link"]) response.removeHeader(name);
    response.setHeaders(new Map(Object.entries(answer.headers)));
  });

  const write = response.write.bind(response) as (...args: unknown[]) => boolean;
  const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
  const isReplaced = (): boolean => {
    if (!response.headersSent) response.writeHead(response.statusCode);
    return replacement !== undefined;
  };
  response.write = (...args: unknown[]): boolean => isReplaced() || write(...args);
  response.end = (...args: unknown[]): ServerResponse => (isReplaced() ? end(replacement) : end(...args));
}
