import type { ReactNode } from "react";
import type { MyGames } from "@/lib/play/my-games";
import { polling } from "../_live/fragment";
import { LinkList } from "../_ui/link-list";
import { Pager } from "../_ui/pager";
import { linkTo } from "../_ui/tags";
import { withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import { linkLineOf } from "./game-lines";
import { Invitations } from "./invitations";

const OPEN_LISTS = ["turn", "waiting", "lobby"] as const;

export function Lists({
  games: { open, finished, hasMore, page, now, stamp },
}: {
  games: MyGames;
}): ReactNode {
  const { t } = words();
  const turns = open.filter((game) => game.stage === "turn").length;
  return (
    <div
      className="region"
      data-awaited={turns > 0 || undefined}
      {...polling(withQuery("/poll/home/lists", { seen: stamp, page }))}
    >
      <p id="awaited" className="spoken" role="status">
        {turns > 0 && t("home.turns", { turns })}
      </p>
      <Invitations games={open.filter((game) => game.stage === "invited")} />
      {open.length === 0 && (
        <section className="paper stack">
          <h2>{t("home.clear")}</h2>
          <p>{t.rich("home.clearText", { link: linkTo("/rules") })}</p>
        </section>
      )}
      {OPEN_LISTS.map((stage) => {
        const games = open.filter((game) => game.stage === stage);
        return (
          games.length > 0 && (
            <section key={stage} id={`${stage}-games`} className="paper stack">
              <h2>{t(`home.list.${stage}`)}</h2>
              <LinkList lines={games.map((game) => linkLineOf(game, now))} />
            </section>
          )
        );
      })}
      {(finished.length > 0 || page > 1) && (
        <section id="finished" className="paper stack">
          <h2>{t("home.finished")}</h2>
          {finished.length > 0 ? (
            <LinkList lines={finished.map((game) => linkLineOf(game, now))} />
          ) : (
            <p>{t("home.noOlder")}</p>
          )}
          <Pager page={page} hasMore={hasMore} hrefOf={(number) => `/?page=${number}#finished`} />
        </section>
      )}
    </div>
  );
}
