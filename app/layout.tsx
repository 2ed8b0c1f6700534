import type { ReactNode } from "react";
import "./tokens.css";
import "./base.css";
import { DoubleTapGuard } from "./_ui/double-tap-guard";
import { Unsaved } from "./_ui/notice";

// Every page carries a nonce and the visitor's own header.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        <link rel="icon" href="/icon.svg" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <meta name="theme-color" content="#0f402e" />
      </head>
      <body>
        <Unsaved />
        {children}
        <DoubleTapGuard />
      </body>
    </html>
  );
}
