import type { ReactNode } from "react";
import type { GameLine } from "@/lib/play/my-games";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";
import { termsOf } from "../games/[id]/terms";

export function Invitations({ games }: { games: readonly GameLine[] }): ReactNode {
  const { t, nameOf } = words();
  return (
    games.length > 0 && (
      <section className="paper stack">
        <h2>{t("home.invitations")}</h2>
        {games.map((game) => (
          <div key={game.id} id={`invitation-${game.id}`} className="stack">
            <p>
              <a href={gamePath(game.id)}>
                {t("home.invites", { host: nameOf(game.host), size: game.size })}
              </a>
              <br />
              <small>{termsOf(game).join(" · ")}</small>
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
        ))}
      </section>
    )
  );
}
