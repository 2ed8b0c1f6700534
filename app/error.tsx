"use client";

import { type ReactNode, use, useEffect } from "react";
import { pollHealth } from "./_live/poll-health";
import { TroubleWords } from "./_ui/trouble-words";

const RETRY_AFTER_MS = 3000;

/** Shown with JavaScript when an action or a refresh fails. Without it, the server has a page of its own. */
export default function Trouble({ retry }: { retry: () => void }): ReactNode {
  const said = use(TroubleWords);
  useEffect(() => pollHealth((isUp) => isUp && retry(), RETRY_AFTER_MS), [retry]);

  return (
    <main className="stack trouble" role="alert">
      <title>{said.title}</title>
      <h1>{said.heading}</h1>
      <p>{said.text}</p>
      <a className="primary" href="?">
        {said.retry}
      </a>
    </main>
  );
}
