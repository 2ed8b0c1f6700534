// Each check answers a request that must not reach Next, which would give a bare 500 or a 404.
import { localPath } from "@/lib/base/local-path";
import { errorPage } from "./error-page";
import type { Exchange, Reply } from "./exchange";
import { redirectForm } from "./next-internals";
import { repairPath } from "./repair-path";

/** In a form or a URL. The largest of ours is a report, with up to 110. */
const MAX_FIELDS = 150;

export function checkPath(exchange: Exchange): Reply | undefined {
  const {
    request: { method, url = "" },
    path,
  } = exchange;
  const repaired = method === "GET" || method === "HEAD" ? repairPath(path) : undefined;
  if (repaired) return { status: 307, headers: { Location: repaired + url.slice(path.length) } };
  try {
    decodeURIComponent(path);
    return undefined;
  } catch {
    return errorPage(exchange, 404, "unknown");
  }
}

/** It counts without parsing, since parsing too many is what takes long. */
export function checkFieldCount(exchange: Exchange, body: Buffer): Reply | undefined {
  const { headers, url = "" } = exchange.request;
  if (countOf(url, "&") + 1 > MAX_FIELDS) return errorPage(exchange, 414, "tooManyFields");
  const text = body.toString("latin1");
  const fields = /multipart\/form-data/i.test(headers["content-type"] ?? "")
    ? countOf(text, /content-disposition/i)
    : countOf(text, "&") + 1;
  return fields > MAX_FIELDS ? errorPage(exchange, 413, "tooManyFields") : undefined;
}

export function checkOrigin(exchange: Exchange): Reply | undefined {
  const { request, route, source, scope } = exchange;
  const { sender } = source;
  if (request.method !== "POST" || route.isCrossOrigin || !sender || sender.kind === "ours") return undefined;

  const { settings, log } = scope.context;
  const seen = { origin: sender.origin.slice(0, 200), sentTo: scope.sentTo, publicUrl: settings.PUBLIC_URL };
  // Only a form shows for certain that the browser is on plain HTTP. Behind a proxy that says nothing or
  // the wrong thing, redirecting pages too would loop.
  if (sender.kind === "insecure" && settings.PUBLIC_URL) {
    log.warn(seen, "a form came over plain HTTP, so its sender was led to PUBLIC_URL");
    return redirectForm(request, settings.PUBLIC_URL + localPath(request.url));
  }
  log.warn(seen, "refused a form from another site; if that origin is this site, set PUBLIC_URL to it");
  return errorPage(exchange, 403, "foreign");
}

/** It stops counting past the limit. */
function countOf(text: string, part: string | RegExp): number {
  return text.split(part, MAX_FIELDS + 2).length - 1;
}
