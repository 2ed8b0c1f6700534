import type { ReactNode } from "react";
import { Faces } from "@/app/_ui/avatar";
import { LinkList } from "@/app/_ui/link-list";
import { wordInvitationTerms } from "@/app/games/[id]/terms";
import type { GameLine } from "@/lib/game-views/my-games";
import { Named } from "../_ui/named";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";

/** The seats that are kept for the visitor. */
export function Invitations({ games }: { games: readonly GameLine[] }): ReactNode {
  return games.map((game) => {
    const { t } = words();
    return (
      <div key={game.id} id={`invitation-${game.id}`} className="stack">
        <LinkList
          lines={[
            {
              href: gamePath(game.id),
              picture: <Faces players={[game.host]} />,
              title: <Named text={wordInvitation(game)} players={[game.host]} />,
              detail: wordInvitationTerms(game),
            },
          ]}
        />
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

function wordInvitation({ host, isRematch }: GameLine): string {
  const { t, nameOf } = words();
  return t(isRematch ? "alert.rematch" : "alert.invitation", { host: nameOf(host) });
}
