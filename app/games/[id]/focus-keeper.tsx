"use client";

import { useEffect, useRef } from "react";

/**
 * A move can take away the very button that made it, which would send keyboard focus back to the top of
 * the page. This hands it to the control marked `data-next`, or else to the heading, without scrolling.
 * Only a new stage of the game, which is a new page to the eye, begins at the top.
 */
export function FocusKeeper({ stage }: { stage: string }): null {
  const shownStage = useRef(stage);
  useEffect(() => {
    if (shownStage.current !== stage) scrollTo(0, 0);
    shownStage.current = stage;
  }, [stage]);

  useEffect(() => {
    let last: EventTarget | null = document.activeElement;
    const remember = (event: FocusEvent): void => void (last = event.target);
    const observer = new MutationObserver(() => {
      if (!(last instanceof HTMLElement) || (last.isConnected && !last.matches(":disabled"))) return;
      const next =
        document.querySelector<HTMLElement>("[data-next]:not(:disabled)") ?? document.querySelector("h1");
      next?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    document.addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", remember);
    };
  }, []);

  return null;
}
