"use client";

import { useEffect } from "react";

/** A quick answer can slide another button under the finger, which the second half of a double tap must not press. Two equal dice on a pad are meant. */
export function DoubleTapGuard(): null {
  useEffect(() => {
    const guard = (event: MouseEvent): void => {
      if (
        event.detail > 1 &&
        event.target instanceof Element &&
        event.target.closest("form button:not([name=face])")
      )
        event.preventDefault();
    };
    document.addEventListener("click", guard, { capture: true });
    return () => document.removeEventListener("click", guard, { capture: true });
  }, []);
  return null;
}
