import type { ReactNode } from "react";
import { ownQuery } from "@/app/_web/visit";

/** For a page that waits for something and has no other way to follow it. It works without JavaScript. */
export function ReloadSoon({ seconds = 3 }: { seconds?: number }): ReactNode {
  // Left to itself, a browser whose address has an anchor would only scroll there.
  return <meta httpEquiv="refresh" content={`${seconds}; url=${ownQuery()}`} />;
}
