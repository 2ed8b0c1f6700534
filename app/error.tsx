"use client";

import { type ReactNode, useEffect } from "react";

const CHECK_EVERY_MS = 3000;

/** Shown with JavaScript when an action or a refresh fails. Without it, the server has a page of its own. */
export default function Trouble({ retry }: { retry: () => void }): ReactNode {
  useEffect(() => {
    const timer = setInterval(() => {
      fetch("/api/health").then(
        (response) => {
          if (response.ok) retry();
        },
        () => undefined,
      );
    }, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [retry]);

  return (
    <main className="paper stack trouble" role="alert">
      <title>Back in a moment · Mini Dice</title>
      <h1>Back in a moment</h1>
      <p>
        The server did not answer, so what you just did may not have been saved. This page comes back by
        itself as soon as it can.
      </p>
      <p>
        <a className="primary" href="?">
          Try again now
        </a>
      </p>
    </main>
  );
}
