"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { pollDelay } from "./poll-delay";

const ACTIVITY = ["pointerdown", "keydown", "visibilitychange"];

async function ask(source: Element, url: string): Promise<void> {
  const { default: htmx } = await import("htmx.org");
  // React owns the page and Next the history; htmx only asks, and no answer may be swapped in.
  Object.assign(htmx.config, { history: false, noSwap: [204, 304, "4xx", "5xx"], defaultTimeout: 10_000 });
  await htmx.ajax("GET", url, { source, swap: "none" });
}

/** Asks `url` for news, and renders the page again when the answer triggers "changed". */
export function Poll({ url, every }: { url: string; every: number }): ReactNode {
  const router = useRouter();
  const element = useRef<HTMLSpanElement>(null);

  // The url names what the page has seen, so news starts this afresh and counts as activity.
  useEffect(() => {
    const source = element.current;
    if (!source) return;
    const mounted = new AbortController();
    const { signal } = mounted;
    let lastActive = Date.now();
    let lastAsked = Date.now();
    let isAsking = false;

    const check = (): void => {
      const now = Date.now();
      if (document.hidden || isAsking || now - lastAsked < pollDelay(every, now - lastActive)) return;
      isAsking = true;
      lastAsked = now;
      // A failure needs no handling: the next check asks again.
      void ask(source, url)
        .catch(() => undefined)
        .finally(() => (isAsking = false));
    };
    const timer = setInterval(check, 250);
    source.addEventListener("changed", () => router.refresh(), { signal });
    for (const type of ACTIVITY) document.addEventListener(type, () => (lastActive = Date.now()), { signal });
    return () => {
      clearInterval(timer);
      mounted.abort();
    };
  }, [url, every, router]);

  return <span ref={element} hidden />;
}
