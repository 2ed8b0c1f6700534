import type { ReactNode } from "react";
import type { GameLine } from "@/lib/game-views/my-games";
import { Named } from "../_ui/named";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";
import { wordTerms } from "../games/[id]/terms";

/** The seats that are kept for the visitor. */
export function Invitations({ games }: { games: readonly GameLine[] }): ReactNode {
  return games.map((game) => {
    const { t } = words();
    return (
      <div key={game.id} id={`invitation-${game.id}`} className="stack">
        <p>
          <a href={gamePath(game.id)}>
            <Named text={wordInvitation(game)} players={[game.host]} />
          </a>
          <br />
          <small>{wordTerms(game)}</small>
        </p>
        <div className="row">
          <button className="primary" form="accept" name="game" value={game.id}>
            {t("home.accept")}
          </button>
          <button className="button" form="decline" name="game" value={game.id}>
            {t("lobby.decline")}
          </button>
        </div>
      </div>
    );
  });
}

function wordInvitation({ host: player, size, isOpen, isRematch }: GameLine): string {
  const { t, nameOf } = words();
  const host = nameOf(player);
  if (isRematch) return t("alert.rematch", { host });
  return isOpen ? t("home.invitesToOpen", { name: host }) : t("home.invites", { host, size });
}
