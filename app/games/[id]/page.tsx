import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { Fragment } from "@/app/_live/fragment";
import { awaitingViewer } from "@/app/_web/awaiting";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { readTalk } from "@/lib/play/talk";
import { type GameView, isInvitation, viewGame } from "@/lib/play/view";
import { headlineOf } from "@/lib/words/headline";
import { Board, Status } from "./_board/board";
import { saidAbout } from "./_board/said";
import { TurnProvider } from "./_board/turn-state";
import { Lobby } from "./_lobby/lobby";
import { Preview } from "./_preview/preview";
import { GameResult } from "./_result/result";
import { Talk } from "./_talk/talk";
import { TalkLog } from "./_talk/talk-log";
import { FocusKeeper } from "./focus-keeper";
import { NoGame } from "./no-game";

export default async function GamePage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const [{ id }, { context, viewer, origin }] = [await params, await visit()];
  const query = await searchParams;
  if (viewer && query.talk === "read") await readTalk(context, viewer, id);
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  if (game.status === "cancelled") return <Cancelled game={game} />;

  const headline = headlineOf(words(), game, "watch" in query);
  const title = t("headline.title", { main: headline.main, detail: headline.detail });
  const nextGame = (await awaitingViewer()).find((other) => other !== game.id);
  // To whoever can still sit down, an open table looks like a lobby.
  const status = isInvitation(game) && game.isOpen && !("watch" in query) ? "lobby" : game.status;
  return (
    <TurnProvider
      step={`${game.id} ${game.moveCount}`}
      said={status === "playing" ? await saidAbout(game) : undefined}
    >
      <Shell
        title={title}
        width={({ lobby: undefined, playing: "table", finished: "wide" } as const)[status]}
        status={
          status === "playing" && <Status game={game} headline={headline} timeZone={viewer?.timeZone} />
        }
        path={gamePath(game.id)}
        gameId={game.id}
        announcement={`${headline.news} ${title}`}
        placesNotice={status !== "lobby"}
        followsTurns={status !== "lobby" && !game.me?.isToMove}
      >
        <meta name="robots" content="noindex" />
        {!viewer && <Preview game={game} />}
        {status === "lobby" && <Lobby game={game} headline={headline} origin={origin} />}
        {status === "playing" && <Board game={game} viewer={viewer} origin={origin} nextGame={nextGame} />}
        {status === "finished" && <GameResult game={game} headline={headline} nextGame={nextGame} />}
        {!game.talk && (status !== "finished" || game.ratingChanges?.length === 0) && (
          <Fragment>
            <TalkLog game={game} />
          </Fragment>
        )}
        <FocusKeeper stage={status} />
      </Shell>
    </TurnProvider>
  );
}

function Cancelled({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  const isAbandoned = game.seats.filter((seat) => seat.turns.at(-1)?.score.missed).length > 1;
  return (
    <Shell title={t("cancelled.title")} width="narrow" gameId={game.id}>
      <div className="paper stack">
        <h1>{t("cancelled.title")}</h1>
        <p>{isAbandoned ? t("happened.abandoned") : t("cancelled.text")}</p>
        <a className="primary" href="/games/new">
          {t("cancelled.again")}
        </a>
      </div>
      <Talk game={game} />
    </Shell>
  );
}
