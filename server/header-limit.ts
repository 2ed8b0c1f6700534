import type { ServerResponse } from "node:http";

/** nginx answers 502 if a response's headers pass 4,096 bytes. This leaves room for Node's own and a CDN's. */
const MAX_BYTES = 2800;

/** A header that repeats a URL is as long as a visitor makes it. */
const REDIRECTS = ["location", "x-action-redirect"];

function sizeOf(response: ServerResponse): number {
  let size = 0;
  for (const [name, values] of Object.entries(response.getHeaders()))
    for (const value of Array.isArray(values) ? values : [values])
      size += `${name}: ${String(value)}\r\n`.length;
  return size;
}

/** Headers that are too long lose their preloads, then the query of the URL that they redirect to, and then its path. */
export function limitHeaders(response: ServerResponse): void {
  if (sizeOf(response) <= MAX_BYTES) return;
  for (const name of ["link", "refresh"]) response.removeHeader(name);
  for (const name of REDIRECTS.filter((header) => response.hasHeader(header))) {
    // A redirect is no page, so there is nothing for a policy to guard.
    response.removeHeader("content-security-policy");
    // The router's own header ends in how to go there.
    const [, path = "/", how = ""] =
      /^([^?#;]*).*?(;push|;replace)?$/s.exec(String(response.getHeader(name))) ?? [];
    for (const shorter of [path, "/"])
      if (sizeOf(response) > MAX_BYTES) response.setHeader(name, shorter + how);
  }
}
