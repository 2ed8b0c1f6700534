"use client";

import { type ReactNode, useEffect, useState } from "react";
import { UNANSWERED } from "@/app/_ui/use-sender";

/** Says that a form got no answer, until the visitor tries again or turns to something else. */
export function Unanswered({ text }: { text: string }): ReactNode {
  const [isShown, setIsShown] = useState(false);

  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    document.addEventListener(UNANSWERED, () => setIsShown(true), { signal });
    for (const type of ["submit", "click"])
      document.addEventListener(type, () => setIsShown(false), { signal, capture: true });
    return () => mounted.abort();
  }, []);

  return (
    isShown && (
      <p className="notice banner unanswered" role="alert">
        {text}
      </p>
    )
  );
}
