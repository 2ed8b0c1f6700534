"use client";

import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { UNANSWERED } from "@/app/_ui/use-sender";

/** Says that a form got no answer, until the visitor tries again or turns to something else. */
export function Unanswered({ text }: { text: string }): ReactNode {
  const [place, setPlace] = useState<Element | null>(null);

  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    // An open drawer hides all that is not inside it, from screen readers too.
    document.addEventListener(
      UNANSWERED,
      () => setPlace(document.querySelector("dialog[open]") ?? document.querySelector("main")),
      { signal },
    );
    for (const type of ["submit", "click"])
      document.addEventListener(type, () => setPlace(null), { signal, capture: true });
    return () => mounted.abort();
  }, []);

  return (
    place &&
    createPortal(
      <p className="notice banner" role="alert">
        {text}
      </p>,
      place,
    )
  );
}
