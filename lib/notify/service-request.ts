import { ServiceFault } from "@/lib/base/service-fault";
import { DAY, SECOND } from "@/lib/base/time";

interface ServiceRequest {
  readonly headers: HeadersInit;
  readonly body: BodyInit;
  readonly timeout: number;
}

interface ServiceReply {
  readonly status: number;
  readonly text: string;
  readonly retryAfter: string | null;
}

/** A fault names only the host, since the rest of the address is a secret. */
export async function postToService(
  kind: "push" | "chat",
  url: URL,
  { headers, body, timeout }: ServiceRequest,
): Promise<ServiceReply> {
  // Redirects are not followed, since one could lead to a host that is not allowed.
  const response = await fetch(url, {
    method: "POST",
    headers,
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(timeout),
  }).catch((error: unknown) => {
    // fetch says only "fetch failed", and keeps the reason in `cause`.
    const { name, cause } = error as { name: string; cause?: { code?: string } };
    throw new ServiceFault(`The ${kind} service at ${url.host} cannot be reached (${cause?.code ?? name}).`);
  });
  return {
    status: response.status,
    text: await response.text().catch(() => ""),
    retryAfter: response.headers.get("retry-after"),
  };
}

/** Retry-After holds seconds or a date. A wait of over a day is cut to one. */
export function retryTime(header: string | null, now: number): number | undefined {
  if (!header) return undefined;
  // The oldest of HTTP's three date forms names no zone, and means GMT too.
  const at = /^[\d.]+$/.test(header)
    ? now + Number(header) * SECOND
    : Date.parse(header.replace(/( GMT)?$/, " GMT"));
  return at > now ? Math.ceil(Math.min(at, now + DAY)) : undefined;
}
