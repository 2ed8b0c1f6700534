import type { ReactNode } from "react";
import type { Told } from "@/lib/play/happenings";
import type { GameLine } from "@/lib/play/my-games";
import { wordTold } from "@/lib/words/happening";
import { Named } from "../_ui/named";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";
import { termsOf } from "../games/[id]/terms";

/** Seats that are kept for the visitor, and open tables to which they are asked. */
export function Invitations({
  games,
  tables,
}: {
  games: readonly GameLine[];
  tables: readonly Told[];
}): ReactNode {
  const { t, nameOf } = words();
  const invitations = [
    ...games.map((game) => ({
      id: game.id,
      host: game.host,
      text: t("home.invites", { host: nameOf(game.host), size: game.size }),
      terms: termsOf(game),
      form: "decline",
    })),
    ...tables.map((told) => ({
      id: told.gameId,
      host: told.other,
      text: wordTold(words(), told),
      terms: [],
      form: "decline-table",
    })),
  ];
  return (
    invitations.length > 0 && (
      <section className="paper stack">
        <h2>{t("home.invitations")}</h2>
        {invitations.map(({ id, host, text, terms, form }) => (
          <div key={id} id={`invitation-${id}`} className="stack">
            <p>
              <a href={gamePath(id)}>
                <Named text={text} players={[host]} />
              </a>
              <br />
              <small>{terms.join(" · ")}</small>
            </p>
            <div className="row">
              <button className="primary" form="accept" name="game" value={id}>
                {t("home.accept")}
              </button>
              <button className="button" form={form} name="game" value={id}>
                {t("lobby.decline")}
              </button>
            </div>
          </div>
        ))}
      </section>
    )
  );
}
