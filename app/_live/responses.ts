import type { ReactNode } from "react";
import { renderHtml } from "./render-html";

const UNCACHED = { "Cache-Control": "no-store" };

/** What the asking page has seen. */
export function seenStamp(request: Request): string | null {
  return new URL(request.url).searchParams.get("seen");
}

export function nothingNew(): Response {
  return new Response(null, { status: 204 });
}

/** For news that no fragment can show. With this status, htmx swaps nothing. */
export function refreshPage(): Response {
  return new Response(null, { status: 204, headers: { ...UNCACHED, "HX-Trigger": "changed" } });
}

export async function fragmentResponse(fragment: ReactNode, event?: string): Promise<Response> {
  return new Response(await renderHtml(fragment), {
    headers: {
      ...UNCACHED,
      "Content-Type": "text/html; charset=utf-8",
      ...(event && { "HX-Trigger": event }),
    },
  });
}

/** How the first release's addresses answer, for its open tabs and for programs: 204, or 200 with a trigger. */
export function legacyPollResponse(request: Request, stamp: string | number | undefined): Response {
  return seenStamp(request) === String(stamp)
    ? nothingNew()
    : new Response(null, { headers: refreshPage().headers });
}
