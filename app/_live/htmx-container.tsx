"use client";

import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { loadHtmx } from "./htmx";

/**
 * A container whose inside React leaves to htmx. When the page is rendered again, the new HTML is morphed in
 * like a fragment, which keeps focus and lets a screen reader hear only what was added.
 */
export function HtmxContainer({ html }: { html: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [first] = useState({ __html: html });
  const shown = useRef(html);

  // At once, or the old fragment could poll for news that the page already shows.
  useLayoutEffect(() => {
    void loadHtmx().then(async (htmx) => {
      const target = container.current;
      if (!target) return;
      const isNew = shown.current !== html;
      shown.current = html;
      if (isNew) await htmx.swap({ text: html, target, sourceElement: target, swap: "innerMorph" });
      else htmx.process(target);
    });
  }, [html]);

  return <div ref={container} className="region" dangerouslySetInnerHTML={first} />;
}
