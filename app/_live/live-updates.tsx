"use client";

import { useRouter } from "next/navigation";
import { useEffect, useLayoutEffect } from "react";
import { isSubmitting, noteRender, noteSubmit } from "./submitting";
import { schedulePolls } from "./schedule-polls";
import { loadHtmx } from "./htmx";

/** The count in the title follows the badge, which htmx may have changed. */
function updateTitle(): void {
  const turns = document.querySelector<HTMLElement>("[data-turns]")?.dataset.turns;
  if (turns) document.title = document.title.replace(/^(\(\d+\) )?/, turns === "0" ? "" : `(${turns}) `);
}

interface Props {
  readonly gameId?: string;
  /** The page is rendered again when the number of games that wait for the visitor changes. */
  readonly followsTurns?: boolean;
}

/**
 * Tells fragments when to ask for news: when the server's event stream says that there is some, and while there is
 * no stream, every few seconds. htmx's own triggers would need a filter, and our content security policy allows none.
 */
export function LiveUpdates({ gameId = "", followsTurns }: Props): null {
  const router = useRouter();
  useLayoutEffect(noteRender);

  useEffect(() => {
    const mounted = new AbortController();
    if (followsTurns) document.addEventListener("turns", () => isSubmitting() || router.refresh(), mounted);
    return () => mounted.abort();
  }, [router, followsTurns]);

  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    document.addEventListener("submit", noteSubmit, { capture: true, signal });
    document.addEventListener("htmx:after:settle", updateTitle, { signal });
    // Fragments can hear a trigger only once htmx has taken them on.
    void loadHtmx().then(() => !signal.aborted && schedulePolls(gameId, () => router.refresh(), signal));
    return () => mounted.abort();
  }, [router, gameId]);

  return null;
}
