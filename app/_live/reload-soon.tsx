import type { ReactNode } from "react";

/** For a page that waits for something and has no other way to follow it. It works without JavaScript. */
export function ReloadSoon({ seconds = 3 }: { seconds?: number }): ReactNode {
  return <meta httpEquiv="refresh" content={String(seconds)} />;
}
