"use client";

import type { ReactNode } from "react";

/** Scrolls to what it holds each time the server renders it. Without JavaScript, the address's anchor does that. */
export function InView({ children }: { children: ReactNode }): ReactNode {
  return <div ref={(element) => element?.scrollIntoView({ block: "nearest" })}>{children}</div>;
}
