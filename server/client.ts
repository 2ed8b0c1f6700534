import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/**
 * Who is asking. Each trusted proxy appends one entry to X-Forwarded-For; whatever stands before those is
 * the client's own claim. A household has a whole IPv6 /64, so that counts as one address.
 */
export function clientAddress(
  request: Pick<IncomingMessage, "headers" | "socket">,
  trustedProxies: number,
): string {
  const forwarded =
    trustedProxies > 0
      ? String(request.headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-trustedProxies)
          ?.trim()
      : undefined;
  const text = forwarded || (request.socket.remoteAddress ?? "");
  if (!text.includes(":") || !ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : address.toString();
}

export function requestedHost(request: IncomingMessage): string {
  return String(request.headers["x-forwarded-host"] ?? request.headers.host ?? "localhost");
}

export function requestedOrigin(request: IncomingMessage): string {
  return `${request.headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${requestedHost(request)}`;
}
