import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { StayAwake } from "@/app/_device/stay-awake";
import { followAttributes, followingGame } from "@/app/_live/follow";
import { Fragment } from "@/app/_live/fragment";
import { LiveUpdates } from "@/app/_live/live-updates";
import { ReloadSoon } from "@/app/_live/reload-soon";
import { Avatar } from "@/app/_ui/avatar";
import { DiceRow } from "@/app/_ui/die";
import { Name } from "@/app/_ui/name";
import { Named } from "@/app/_ui/named";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import type { Need } from "@/lib/core/game/last-round";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { type GameView, seatInPlay } from "@/lib/game-views/game-view";
import { type ScreenView, viewScreen } from "@/lib/game-views/screen";
import { headlineOf, scoreValues } from "@/lib/words/headline";
import { wordEvening, wordLastEntry } from "@/lib/words/pad";
import { WholeCard } from "../_card/whole-card";
import { NoGame } from "../no-game";
import styles from "./screen.module.css";

/** Longer headings are set smaller. */
const LONG_HEADING = 16;

/** A television's view of a game. It has nothing to press. */
export default async function ScreenPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const screen = await viewScreen(publicContext(), (await params).id);
  if (isRefusal(screen)) return <NoGame refusal={screen} />;
  if ("nextId" in screen) redirect(`${gamePath(screen.nextId)}/screen`);
  const { game } = screen;
  const { main, detail } =
    game.status === "cancelled"
      ? { main: t("cancelled.title"), detail: "" }
      : headlineOf({ ...words(), nameOf: words().plainNameOf }, game, true);
  const inPlay = seatInPlay(game);
  const evening = wordEvening(words(), screen.evening);
  const rounds = ruleSetOf(game.rules).categories.length;
  return (
    <main className={styles.screen} data-seats={game.seats.length} data-rows={rounds}>
      <title>{t("shell.title", { title: main })}</title>
      <meta name="robots" content="noindex" />
      <WholeCard game={game} marked={inPlay?.number ?? -1} isStill />
      <div className={styles.side}>
        <header>
          <h1 data-long={main.length > LONG_HEADING || undefined}>
            <Named text={main} players={game.seats} />
          </h1>
          <p>{inPlay ? t("board.round", { round: game.round, rounds }) : detail}</p>
        </header>
        <Table game={game} />
        <Standings {...screen} />
        {evening && (
          <p>
            <Named text={evening} players={game.seats} />
          </p>
        )}
      </div>
      <noscript>
        <ReloadSoon seconds={5} />
      </noscript>
      <Fragment>
        <div hidden {...followAttributes({ ...followingGame(game), url: `/poll/games/${game.id}` })} />
      </Fragment>
      <LiveUpdates gameId={game.id} />
      <StayAwake />
    </main>
  );
}

/** The dice that lie on the table, or else what happened last. */
function Table({ game }: { game: GameView }): ReactNode {
  const roll = seatInPlay(game)?.rolls.at(-1);
  const latest = game.latest.at(-1);
  const last =
    wordLastEntry(words(), game) ??
    (latest &&
      words().t("pad.last.written", {
        name: words().plainNameOf(latest.seat),
        ...scoreValues(words(), game.rules, latest.turn),
      }));
  return (
    game.status === "playing" && (
      <p className={styles.tray}>
        {roll ? (
          <DiceRow dice={roll.dice} held={roll.held} />
        ) : (
          last && <Named text={last} players={game.seats} />
        )}
      </p>
    )
  );
}

function Standings({ game, needs }: ScreenView): ReactNode {
  const { t, plainNameOf, categoryName } = words();
  const wordNeed = (need: Need): string =>
    "points" in need
      ? t(`screen.${need.is}`, {
          points: need.points,
          category: categoryName(need.category, game.rules),
          joker: need.isJoker ? "yes" : "no",
        })
      : t(`screen.${need.is}`);
  const isLevel = game.seats.every(({ rank }) => rank === 1);
  return (
    <ol aria-label={t("standings.title")}>
      {game.seats
        .toSorted((a, b) => a.rank - b.rank)
        .map((seat) => {
          const need = needs[seat.number];
          return (
            <li key={seat.number} data-crowned={(seat.rank === 1 && !isLevel) || undefined}>
              <Avatar player={seat} />
              <Name>{plainNameOf(seat)}</Name> <b>{seat.out ? t("card.out") : seat.total}</b>{" "}
              {need && <small>{wordNeed(need)}</small>}
            </li>
          );
        })}
    </ol>
  );
}
