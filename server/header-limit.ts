import type { ServerResponse } from "node:http";
import onHeaders from "on-headers";

/** nginx answers 502 if an answer's headers pass 4,096 bytes. This leaves room for Node's own and a CDN's. */
const MOST_BYTES = 2800;

/** A header that repeats an address is as long as a visitor makes it. */
const REDIRECTS = ["location", "x-action-redirect"];

function sizeOf(response: ServerResponse): number {
  return Object.entries(response.getHeaders())
    .flatMap(([name, values]) => [values].flat().map((value) => `${name}: ${String(value)}\r\n`))
    .join("").length;
}

/** Too long an answer loses its hints, then the query of the address that it leads to, and then that address. */
export function limitHeaders(response: ServerResponse): void {
  onHeaders(response, () => {
    if (sizeOf(response) <= MOST_BYTES) return;
    for (const hint of ["link", "refresh"]) response.removeHeader(hint);
    for (const name of REDIRECTS.filter((header) => response.hasHeader(header))) {
      // A redirect is no page, so there is nothing for a policy to guard.
      response.removeHeader("content-security-policy");
      // The router's own header ends in how to go there.
      const [, path = "/", how = ""] =
        /^([^?#;]*).*?(;push|;replace)?$/s.exec(String(response.getHeader(name))) ?? [];
      for (const shorter of [path, "/"])
        if (sizeOf(response) > MOST_BYTES) response.setHeader(name, shorter + how);
    }
  });
}
