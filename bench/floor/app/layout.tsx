import type { ReactNode } from "react";

// The framework's floor: the least that a dynamic page and a route can cost on this version of Next.
export const dynamic = "force-dynamic";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
