import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { TableDoor } from "../table-door";

/** For a player who follows an alert in a browser that does not know them. To join would seat them twice. */
export function YourSeat({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  return (
    <Shell title={t("lobby.yourSeat")} tab="none" back="/" width="narrow">
      <meta name="robots" content="noindex" />
      <div className="paper stack">
        <a className="primary" href={withQuery("/sign-in", { next: gamePath(game.id) })}>
          {t("board.signIn")}
        </a>
        <p className="muted">{t("lobby.yourSeatAsGuest")}</p>
        <a className="quiet" href={gamePath(game.id)}>
          {t("lobby.notMySeat")}
        </a>
      </div>
      <TableDoor game={game} query={{}} />
    </Shell>
  );
}
