"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { beat } from "./beat";
import { loadHtmx } from "./htmx";

/** The count in the title follows the badge, which htmx may have changed. */
function retitle(): void {
  const turns = Number(document.querySelector<HTMLElement>("[data-turns]")?.dataset.turns ?? 0);
  document.title = document.title.replace(/^(\(\d+\) )?/, turns > 0 ? `(${turns}) ` : "");
}

interface Props {
  /** The events on which the page is rendered again. */
  readonly renewOn: string;
  readonly gameId?: string;
}

/**
 * Tells fragments when to ask for news: when the server's event stream says that there is some, and while there is
 * no stream, every few seconds. htmx's own triggers would need a filter, and our content security policy allows none.
 */
export function Pulse({ renewOn, gameId = "" }: Props): null {
  const router = useRouter();

  useEffect(() => {
    const mounted = new AbortController();
    for (const type of renewOn.split(" ")) document.addEventListener(type, () => router.refresh(), mounted);
    document.addEventListener("htmx:after:settle", retitle, mounted);
    return () => mounted.abort();
  }, [router, renewOn]);

  useEffect(() => {
    const mounted = new AbortController();
    // Fragments can hear a pulse only once htmx has taken them on.
    void loadHtmx().then(() => !mounted.signal.aborted && beat(gameId, mounted.signal));
    return () => mounted.abort();
  }, [gameId]);

  return null;
}
