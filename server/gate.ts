import type { IncomingMessage } from "node:http";
import type { Context } from "@/lib/base/context";
import { localPath } from "@/lib/base/local-path";
import type { Arrival } from "./arrival";
import { meantPath } from "./meant-path";
import { leadFormTo } from "./next-seams";
import type { PlainPages, Reply } from "./plain-page";

/** In a form or an address. The largest of ours is a report, with up to 110. */
const MAX_FIELDS = 150;

/** Answers what should not reach Next, which would give a bare 500 or a 404. */
export function answerAtGate(
  { settings, log }: Context,
  request: IncomingMessage,
  { sender, sentTo }: Arrival,
  path: string,
  body: Buffer,
  pages: PlainPages,
): Reply | undefined {
  const { method, url = path } = request;
  const meant = method === "GET" || method === "HEAD" ? meantPath(path) : undefined;
  if (meant) return { status: 307, headers: { Location: meant + url.slice(path.length) }, body: "" };
  if (!isWellEncoded(path)) return pages(404, "unknown");
  if (countOf(url, "&") + 1 > MAX_FIELDS) return pages(414, "tooManyFields");
  if (fieldsIn(request, body) > MAX_FIELDS) return pages(413, "tooManyFields");
  if (method !== "POST" || path.startsWith("/api/") || !sender || sender.kind === "ours") return undefined;

  const seen = { origin: sender.origin.slice(0, 200), sentTo: sentTo.origin, publicUrl: settings.PUBLIC_URL };
  // Only a form shows for certain that the browser is on plain HTTP. Behind a proxy that says nothing or
  // the wrong thing, redirecting pages too would loop.
  if (sender.kind === "insecure" && settings.PUBLIC_URL) {
    log.warn(seen, "a form came over plain HTTP, so its sender was led to PUBLIC_URL");
    return leadFormTo(request, settings.PUBLIC_URL + localPath(url));
  }
  log.warn(seen, "refused a form from another site; if that origin is this site, set PUBLIC_URL to it");
  return pages(403, "foreign");
}

/** Counted without parsing, since parsing too many is what takes long. */
function fieldsIn({ headers }: IncomingMessage, body: Buffer): number {
  const text = body.toString("latin1");
  return /multipart\/form-data/i.test(headers["content-type"] ?? "")
    ? countOf(text, /content-disposition/i)
    : countOf(text, "&") + 1;
}

/** It stops counting past the limit. */
function countOf(text: string, part: string | RegExp): number {
  return text.split(part, MAX_FIELDS + 2).length - 1;
}

export function tooManyRequests(pages: PlainPages): Reply {
  const page = pages(429, "tooMany");
  return { ...page, headers: { ...page.headers, "Retry-After": "60" } };
}

function isWellEncoded(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
