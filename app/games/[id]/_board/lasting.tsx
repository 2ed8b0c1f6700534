"use client";

import { type ReactNode, useState } from "react";

/**
 * Keeps what an action put on the page while news from other players renders it again. The next action
 * replaces it, and a new key drops it.
 */
export function Lasting({ isFresh, children }: { isFresh: boolean; children: ReactNode }): ReactNode {
  const [kept, keep] = useState(children);
  if (isFresh && kept !== children) keep(children);
  return kept;
}
