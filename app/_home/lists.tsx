import type { ReactNode } from "react";
import type { MyGames } from "@/lib/play/my-games";
import { wordTold } from "@/lib/words/happening";
import { polling } from "../_live/fragment";
import { wordOpponents } from "../_ui/game-words";
import { Named } from "../_ui/named";
import { Pager } from "../_ui/pager";
import { linkTo } from "../_ui/tags";
import { gamePath, withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import styles from "./dashboard.module.css";
import { GameRows } from "./game-rows";
import { Invitations } from "./invitations";

const OPEN_LISTS = ["turn", "waiting", "device", "lobby"] as const;

export function Lists({
  games: { open, finished, hasMore, page, now, timeZone, stamp, told },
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
      {told
        .filter(({ kind }) => kind !== "invited")
        .map((happening, index) => (
          <div key={index} className={`notice ${styles.told}`}>
            <a href={gamePath(happening.gameId)}>
              {happening.others.length > 0 && <small>{wordOpponents(happening.others)}</small>}{" "}
              <Named text={wordTold(words(), happening)} players={[happening.other]} />
            </a>
            <button className="button" form="dismiss" name="game" value={happening.gameId}>
              {t("home.dismiss")}
            </button>
          </div>
        ))}
      <Invitations
        games={open.filter((game) => game.stage === "invited")}
        tables={told.filter(({ kind }) => kind === "invited")}
      />
      {open.length + told.length === 0 && (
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
              <GameRows games={games} now={now} timeZone={timeZone} />
            </section>
          )
        );
      })}
      {(finished.length > 0 || page > 1) && (
        <section id="finished" className="paper stack">
          <h2>{t("home.finished")}</h2>
          {finished.length > 0 ? (
            <GameRows games={finished} now={now} timeZone={timeZone} />
          ) : (
            <p>{t("home.noOlder")}</p>
          )}
          <Pager page={page} hasMore={hasMore} hrefOf={(number) => `/?page=${number}#finished`} />
        </section>
      )}
    </div>
  );
}
