import type { IncomingMessage } from "node:http";
import { requestedHost } from "./client";
import { plainPage, type Reply } from "./plain-page";

const MAX_BODY_BYTES = 256 * 1024;

/** Refuses in plain words what Next would answer with a bare 500. */
export function refusalAtGate(request: IncomingMessage, path: string, nonce: string): Reply | undefined {
  const { origin, "content-length": length } = request.headers;
  if (!isWellEncoded(path)) return plainPage(404, "unknown", nonce);
  if (Number(length) > MAX_BODY_BYTES) {
    return plainPage(413, "tooLong", nonce);
  }
  if (
    request.method === "POST" &&
    origin !== undefined &&
    !path.startsWith("/api/") &&
    URL.parse(origin)?.host !== requestedHost(request)
  ) {
    return plainPage(403, "foreign", nonce);
  }
  return undefined;
}

export function tooManyRequests(nonce: string): Reply {
  const page = plainPage(429, "tooMany", nonce);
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
