import type { IncomingMessage, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import compression from "compression";
import Negotiator from "negotiator";
import onHeaders from "on-headers";
import { localPath } from "@/lib/base/local-path";
import { errorPage } from "./error-page";
import type { Exchange, Reply } from "./exchange";
import { limitHeaders } from "./header-limit";

const GZIP_LEVEL = 4;
const MIN_COMPRESSED_BYTES = 1024;

// Its types are Express's, but it uses only what Node's own request and response have.
const compressStream = compression({ level: GZIP_LEVEL }) as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  done: () => void,
) => void;

/**
 * The one place that patches a response. What Next writes is held until it ends, then corrected and sent in one
 * piece. A file passes straight through, and so does a response of ours, which begins with `writeHead`.
 */
export function interceptResponse(exchange: Exchange, isDev: boolean): void {
  const { request, response, route } = exchange;
  onHeaders(response, () => {
    // Next overwrites a Vary that was set before it ran.
    if (route.isLocalised) response.appendHeader("Vary", "Accept-Language, Cookie");
    limitHeaders(response);
  });
  // Next would flush after every chunk if the response had a `flush`.
  if (route.isFile) compressStream(request, response, () => Reflect.deleteProperty(response, "flush"));

  const write = response.write.bind(response) as (...args: unknown[]) => boolean;
  const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
  const passesThrough = (): boolean =>
    response.headersSent || (route.isFile === true && response.statusCode < 400);
  const chunks: Uint8Array[] = [];
  const hold = (chunk: unknown): true => {
    if (typeof chunk === "string") chunks.push(Buffer.from(chunk));
    if (chunk instanceof Uint8Array) chunks.push(chunk);
    return true;
  };
  response.flushHeaders = () => undefined;
  response.write = (...args: unknown[]) => (passesThrough() ? write(...args) : hold(args[0]));
  response.end = (...args: unknown[]) => {
    if (passesThrough()) return end(...args);
    hold(args[0]);
    return end(compress(exchange, correct(exchange, Buffer.concat(chunks.splice(0)), isDev)));
  };
}

/** Without JavaScript, Next shows nothing for `notFound()` or a fault, and has no option for either. */
function correct(exchange: Exchange, body: Buffer, isDev: boolean): Buffer {
  const { request, response, path, scope } = exchange;
  const replaceWith = (reply: Reply): Buffer => {
    for (const name of ["Content-Length", "ETag", "Link"]) response.removeHeader(name);
    response.setHeaders(new Map(Object.entries(reply.headers ?? {}))).statusCode = reply.status;
    return Buffer.from(reply.body ?? "");
  };
  if (!exchange.isNavigation) return body;
  // Next found no action of ours in the form: it was tampered with, or comes from a very old tab.
  if (request.method === "POST" && !scope.acted)
    return replaceWith({ status: 303, headers: { Location: `${localPath(path)}?notice=bad-form` } });
  // In development, Next explains a fault itself.
  if (response.statusCode === 500 && !isDev)
    return replaceWith(
      errorPage(exchange, 503, scope.flash.get("notice") === "not-saved" ? "unsaved" : "fault"),
    );
  if (response.statusCode === 200) response.statusCode = scope.status ?? 200;
  return body;
}

/** Sets the headers for the body that it gives. */
export function compress({ request, response }: Exchange, body: Buffer): Buffer {
  if (body.length <= MIN_COMPRESSED_BYTES) return body;
  const takesGzip = new Negotiator(request).encoding(["gzip"]);
  const sent = takesGzip ? gzipSync(body, { level: GZIP_LEVEL }) : body;
  if (takesGzip) response.setHeader("Content-Encoding", "gzip");
  response.appendHeader("Vary", "Accept-Encoding").setHeader("Content-Length", sent.length);
  return sent;
}
