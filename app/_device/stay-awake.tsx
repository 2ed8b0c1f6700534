"use client";

import { useEffect } from "react";

/** Keeps the screen on, where the browser can. It lets go whenever the page is hidden, so the page asks again. */
export function StayAwake(): null {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return undefined;
    const mounted = new AbortController();
    const { signal } = mounted;
    async function ask(): Promise<void> {
      // A browser says no while it saves battery.
      const lock = await navigator.wakeLock.request().catch(() => undefined);
      if (signal.aborted) await lock?.release();
      else signal.addEventListener("abort", () => void lock?.release());
    }
    document.addEventListener("visibilitychange", () => document.hidden || void ask(), { signal });
    void ask();
    return () => mounted.abort();
  }, []);
  return null;
}
