import type { ReactNode } from "react";
import "./tokens.css";
import "./base.css";
// What the board shares with other pages. The rest comes with their frame: see page-styles.tsx.
import "./_door/door.css";
import "./_talk/talk.css";
import "./_ui/dice-entry.css";
import "./_ui/die.css";
import "./_ui/form.css";
import "./games/[id]/_card/card.css";
import "./games/[id]/_card/halves.css";
import { Device } from "./_device/device";
import { DoubleTapGuard } from "./_ui/double-tap-guard";
import { Unsaved } from "./_frame/notice";
import { TroubleWords } from "./_ui/trouble-words";
import { words } from "./_web/visit";

// Every page carries a nonce and the visitor's own header.
export const dynamic = "force-dynamic";

// Inline, which saves every first visit a request. The icons in public/ are renderings of it.
const ICON =
  "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><rect width='64' height='64' rx='14' fill='%2317573f'/><g transform='rotate(-10 32 32)'><rect x='13' y='13' width='38' height='38' rx='8' fill='%23fffdf4'/><path d='M23 23h0m18 0h0m-9 9h0m-9 9h0m18 0h0' stroke='%231e1c17' stroke-width='7.5' stroke-linecap='round'/></g></svg>";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  const { t, language, direction } = words();
  return (
    <html lang={language} dir={direction}>
      <head>
        <link rel="icon" href={ICON} />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <meta name="theme-color" content="#0f402e" />
      </head>
      <body>
        <Unsaved />
        <TroubleWords
          value={{
            title: t("shell.title", { title: t("trouble.heading") }),
            heading: t("trouble.heading"),
            text: t("trouble.unanswered"),
            retry: t("trouble.retry"),
          }}
        >
          {children}
        </TroubleWords>
        <Device>
          <p className="banner paper row" role="alert">
            <a href="/settings#push">{t("push.stopped")}</a>
            <button className="button">{t("home.dismiss")}</button>
          </p>
        </Device>
        <DoubleTapGuard />
      </body>
    </html>
  );
}
