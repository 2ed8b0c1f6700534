import type { ReactNode } from "react";
import { type List, LISTS, type MyGames } from "@/lib/game-views/my-games";
import { wordHappening } from "@/lib/words/happening";
import { pollAttributes } from "../_live/fragment";
import { wordOpponents } from "../_ui/game-words";
import { Named } from "../_ui/named";
import { Pager } from "../_ui/pager";
import { linkTo } from "../_ui/tags";
import { gamePath, pageNumber, type Query, withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import styles from "./dashboard.module.css";
import { GameRows } from "./game-rows";
import { Invitations } from "./invitations";

/** The page of a list that an address asks for. */
export function pageAsked(query: Query): [page: number, list?: List] {
  return [pageNumber(query), LISTS.find((list) => list === query.list)];
}

export function Lists({ games }: { games: MyGames }): ReactNode {
  const { t } = words();
  const { open, told, turns, page, list, stamp } = games;
  const isClear = told.length === 0 && page === 1 && open.every(({ stage }) => stage === "put-away");
  return (
    <div
      className="region"
      data-awaited={turns > 0 || undefined}
      {...pollAttributes(withQuery("/poll/home/lists", { seen: stamp, page, list }))}
    >
      <p id="awaited" className="spoken" role="status">
        {turns > 0 && t("home.turns", { turns })}
      </p>
      {told.map((happening, index) => (
        <div key={index} className={`notice ${styles.told}`}>
          <a href={gamePath(happening.gameId)}>
            {happening.others.length > 0 && <small>{wordOpponents(happening.others)}</small>}{" "}
            <Named text={wordHappening(words(), happening)} players={[happening.other]} />
          </a>
          <button className="button" form="dismiss" name="game" value={happening.gameId}>
            {t("home.dismiss")}
          </button>
        </div>
      ))}
      {isClear && (
        <section className="paper stack">
          <h2>{t("home.clear")}</h2>
          <p>{t.rich("home.clearText", { link: linkTo("/rules") })}</p>
        </section>
      )}
      {LISTS.map((name) => (
        <OneList key={name} name={name} games={games} />
      ))}
    </div>
  );
}

function OneList({ name, games }: { name: List; games: MyGames }): ReactNode {
  const { t } = words();
  const isFinished = name === "finished";
  const lines = isFinished ? games.finished : games.open.filter(({ stage }) => stage === name);
  const page = name === games.list ? games.page : 1;
  const id = isFinished ? name : `${name}-games`;
  if (lines.length === 0 && page === 1) return null;
  return (
    <section id={id} className="paper stack">
      <h2>{t(`home.list.${name}`)}</h2>
      {lines.length === 0 ? (
        <p>{t("home.noOlder")}</p>
      ) : name === "invited" ? (
        <Invitations games={lines} />
      ) : (
        <GameRows games={lines} now={games.now} timeZone={games.timeZone} />
      )}
      <Pager
        page={page}
        hasMore={games.continued.includes(name)}
        order={isFinished ? "time" : "urgency"}
        label={t(`home.list.${name}`)}
        hrefOf={(number) => `${withQuery("/", { list: isFinished ? undefined : name, page: number })}#${id}`}
      />
    </section>
  );
}
