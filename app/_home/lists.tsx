import type { ReactNode } from "react";
import { Knocks } from "@/app/_door/knocks";
import { PageIcon } from "@/app/_ui/page-icon";
import { LinkList } from "@/app/_ui/link-list";
import { ClubNotices } from "@/app/clubs/notices";
import { type List, LISTS, type MyGames } from "@/lib/game-views/my-games";
import { wordHappening } from "@/lib/words/happening";
import { type HomeNews, homeStamp } from "@/lib/workflows/home";
import { pollAttributes } from "../_live/fragment";
import { wordOpponents } from "../_ui/game-words";
import { Named } from "../_ui/named";
import { Pager } from "../_ui/pager";
import { gamePath, pageNumber, type Query, withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import styles from "./dashboard.module.css";
import { gameLine } from "./game-line";
import { Invitations } from "./invitations";

const WAITING_FOR_ME: readonly List[] = ["invited", "turn"];

/** The page of a list that an address asks for. */
export function pageAsked(query: Query): [page: number, list?: List] {
  return [pageNumber(query), LISTS.find((list) => list === query.list)];
}

export function Lists({ games, news }: { games: MyGames; news: HomeNews }): ReactNode {
  const { t } = words();
  const { open, told, turns, page, list, stamp } = games;
  const isClear =
    told.length + news.knocks.length === 0 && page === 1 && open.every(({ stage }) => stage === "put-away");
  const lists = (names: readonly List[]): ReactNode =>
    names.map((name) => <OneList key={name} name={name} games={games} />);
  return (
    <div
      className="region"

      {...pollAttributes(withQuery("/poll/home/lists", { seen: homeStamp(stamp, news), page, list }))}
    >
      <p id="awaited" className="spoken" role="status">
        {turns > 0 && t("home.turns", { turns })}
      </p>
      <div className={`stack ${styles.now}`}>
        <Knocks knocks={news.knocks} form="door" />
        <ClubNotices notices={news.notices} />
        {told.map((happening, index) => (
          <div key={index} className="notice told">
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
            <p>{t("home.clear")}</p>
            <a className="primary" href="/games/new">
              {t("welcome.withFriends")}
            </a>
          </section>
        )}
        {lists(WAITING_FOR_ME)}
      </div>
      <div className={`stack ${styles.later}`}>
        {games.hasClockRunning && (
          <LinkList
            lines={[{ href: "/holiday", picture: <PageIcon name="sun" />, title: t("holiday.link") }]}
          />
        )}
        {lists(LISTS.filter((name) => !WAITING_FOR_ME.includes(name)))}
      </div>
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
    <section id={id} className="stack">
      <h2>{t(`home.list.${name}`)}</h2>
      <div className={WAITING_FOR_ME.includes(name) ? "paper stack" : undefined}>
        {lines.length === 0 ? (
          <p>{t("home.noOlder")}</p>
        ) : name === "invited" ? (
          <Invitations games={lines} />
        ) : (
          <LinkList lines={lines.map((game) => gameLine(game, games))} />
        )}
      </div>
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
