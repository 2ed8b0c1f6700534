import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Settings } from "@/lib/base/settings";

type Request = Pick<IncomingMessage, "headers" | "socket">;

/** Where a request came from and where it was sent. Nothing else reads Origin, Host or X-Forwarded-*. */
export interface RequestSource {
  /** The client's IP address, for throttling. */
  readonly address: string;
  /** The origin that the client used, as far as the request shows it. */
  readonly sentTo: URL;
  /** The page that sent it, if it names one. On an `insecure` page of ours, browsers drop our secure cookies. */
  readonly sender?: { readonly origin: string; readonly kind: "ours" | "insecure" | "foreign" };
}

export function readSource(
  request: Request,
  { PUBLIC_URL, TRUSTED_PROXIES }: Pick<Settings, "PUBLIC_URL" | "TRUSTED_PROXIES">,
): RequestSource {
  const address = clientAddress(request, TRUSTED_PROXIES);
  // Each proxy appends what it was asked for, so the first entry is the browser's.
  const scheme = entries(request, "x-forwarded-proto")[0] === "https" ? "https:" : "http:";
  const host =
    [entries(request, "x-forwarded-host")[0], entries(request, "host")[0]].find(
      (name) => name && URL.canParse(`${scheme}//${name}`),
    ) ?? "localhost";
  const sentTo = new URL(new URL(`${scheme}//${host}`).origin);
  const { origin } = request.headers;
  if (origin === undefined) return { address, sentTo };

  const page = URL.parse(origin);
  const home = PUBLIC_URL === undefined ? undefined : new URL(PUBLIC_URL);
  const ourHosts = [home?.host, host, ...entries(request, "x-forwarded-port", 1).map((p) => `${host}:${p}`)];
  // Read with the page's scheme, which a proxy may not pass on, so that a default port drops out on both sides.
  if (
    !page ||
    !/^https?:$/.test(page.protocol) ||
    !ourHosts.some((name) => name && URL.parse(`${page.protocol}//${name}`)?.host === page.host)
  )
    return { address, sentTo, sender: { origin, kind: "foreign" } };
  const isInsecure = home?.protocol === "https:" && page.protocol === "http:" && !isLoopback(page);
  return {
    address,
    sentTo: new URL(`${scheme}//${page.host}`),
    sender: { origin: page.origin, kind: isInsecure ? "insecure" : "ours" },
  };
}

function entries({ headers }: Request, name: string, limit?: number): string[] {
  return (
    String(headers[name] ?? "")
      .toLowerCase()
      .match(/[^\s,"]+/g) ?? []
  ).slice(0, limit);
}

/** Browsers count these as secure without HTTPS. */
function isLoopback({ hostname }: URL): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/**
 * Each trusted proxy appends one entry to X-Forwarded-For; whatever stands before those is the client's own
 * claim. A household has a whole IPv6 /64, so that counts as one address.
 */
function clientAddress(request: Request, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? entries(request, "x-forwarded-for").at(-trustedProxies) : undefined;
  const text = (forwarded ?? request.socket.remoteAddress ?? "").replace(
    /^\[(.*)\](?::\d+)?$|^(.*\.\d+):\d+$/,
    "$1$2",
  );
  if (!text.includes(":") || !ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : address.toString();
}
