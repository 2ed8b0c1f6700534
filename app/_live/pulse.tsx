"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { pollDelay, PULSES } from "./poll-delay";

const ACTIVITY = ["pointerdown", "keydown", "visibilitychange", "htmx:after:swap"];

/** The count in the title follows the badge, which htmx may have changed. */
function retitle(): void {
  const turns = Number(document.querySelector<HTMLElement>("[data-turns]")?.dataset.turns ?? 0);
  document.title = document.title.replace(/^(\(\d+\) )?/, turns > 0 ? `(${turns}) ` : "");
}

/**
 * Tells fragments when to ask for news. htmx's own `every` would need a trigger filter to rest in a hidden
 * tab, and our content security policy allows none. It renders the page again on the events in `renewOn`.
 */
export function Pulse({ renewOn }: { renewOn: string }): null {
  const router = useRouter();

  // Runs after every render of the page, which counts as activity.
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let lastActive = Date.now();
    const timers = Object.entries(PULSES).map(([pulse, every]) => {
      let last = Date.now();
      return setInterval(() => {
        const now = Date.now();
        if (document.hidden || now - last < pollDelay(every, now - lastActive)) return;
        last = now;
        document.body.dispatchEvent(new Event(pulse));
      }, 250);
    });
    for (const type of ACTIVITY) document.addEventListener(type, () => (lastActive = Date.now()), { signal });
    for (const type of renewOn.split(" "))
      document.addEventListener(type, () => router.refresh(), { signal });
    document.addEventListener("htmx:after:settle", retitle, { signal });
    return () => {
      timers.forEach(clearInterval);
      mounted.abort();
    };
  });

  return null;
}
