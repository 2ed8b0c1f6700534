import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";

/** For a player who follows an alert in a browser that does not know them. To join would seat them twice. */
export function YourSeat({ gameId }: { gameId: string }): ReactNode {
  const { t } = words();
  return (
    <Sheet title={t("lobby.yourSeat")} tab="none" back="/">
      <meta name="robots" content="noindex" />
      <a className="primary" href={withQuery("/sign-in", { next: gamePath(gameId) })}>
        {t("board.signIn")}
      </a>
      <p className="muted">{t("lobby.yourSeatAsGuest")}</p>
      <a className="quiet" href={gamePath(gameId)}>
        {t("lobby.notMySeat")}
      </a>
    </Sheet>
  );
}
