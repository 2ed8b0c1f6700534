import type { ReactNode } from "react";

/**
 * Every name that a user has typed is shown through this. It runs in its own direction, is cut at its own end where
 * it does not fit, breaks only between words, and is left alone by a browser's translator.
 */
export function Name({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="name">
      <bdi translate="no">{children}</bdi>
    </span>
  );
}
