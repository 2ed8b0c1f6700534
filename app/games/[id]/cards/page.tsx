import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { followAttributes, followingGame } from "@/app/_live/follow";
import { Fragment } from "@/app/_live/fragment";
import { LiveUpdates } from "@/app/_live/live-updates";
import { Avatar } from "@/app/_ui/avatar";
import { Icon } from "@/app/_ui/icon";
import { Named } from "@/app/_ui/named";
import { gamePath, type PageProps, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { liveChances } from "@/lib/game-views/coaching";
import { viewGame } from "@/lib/game-views/game-view";
import { wordSeatChance } from "@/lib/words/chance";
import bar from "../_board/bar.module.css";
import { WholeCard } from "../_card/whole-card";
import { NoGame } from "../no-game";
import styles from "./cards.module.css";

export default async function CardsPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { context, viewer } = await visit();
  const game = await viewGame(context, viewer, (await params).id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  // A result has everyone's cards itself, and a lobby has none.
  if (game.status !== "playing") redirect(gamePath(game.id));
  const live = await liveChances(context, game);
  const back = withQuery(gamePath(game.id), { watch: game.me ? undefined : "yes" });
  return (
    <main className={styles.page}>
      <title>{t("shell.title", { title: t("board.allCards") })}</title>
      <meta name="robots" content="noindex" />
      <header className={bar.bar}>
        <a className={bar.back} href={back} aria-label={t("common.backToGame")}>
          <Icon name="back" />
        </a>
        <div>
          <h1>{t("board.allCards")}</h1>
          <p>{t("board.round", { round: game.round, rounds: ruleSetOf(game.rules).categories.length })}</p>
        </div>
      </header>
      <WholeCard game={game} />
      <a className="button" href={back}>
        {t("talk.back")}
      </a>
      <ul aria-label={t("newGame.players")}>
        {game.seats.map((seat) => (
          <li key={seat.number} className="entry">
            <Avatar player={seat} />
            <Named text={nameOf(seat)} players={[seat]} />
            {seat.out ? (
              <small>{t(`out.${seat.out}`)}</small>
            ) : (
              live && <small>{wordSeatChance(words(), live, seat.number)}</small>
            )}
          </li>
        ))}
      </ul>
      <Fragment>
        <div hidden {...followAttributes({ ...followingGame(game), url: `/poll/games/${game.id}` })} />
      </Fragment>
      <LiveUpdates gameId={game.id} />
    </main>
  );
}
