import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { followingGame } from "@/app/_live/follow";
import { awaitingViewer } from "@/app/_web/awaiting";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { readTalk } from "@/lib/talk/talk";
import { type GameView, isInvitation, viewGame } from "@/lib/game-views/game-view";
import { headlineOf } from "@/lib/words/headline";
import { Board, Status } from "./_board/board";
import { saidAbout } from "./_board/said";
import { TurnProvider } from "./_board/turn-state";
import { Lobby } from "./_lobby/lobby";
import { YourSeat } from "./_lobby/your-seat";
import { Preview } from "./_preview/preview";
import { GameResult } from "./_result/result";
import { Talk } from "./_talk/talk";
import { FocusKeeper } from "./focus-keeper";
import { NoGame } from "./no-game";

export default async function GamePage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const [{ id }, { context, viewer, origin }] = [await params, await visit()];
  const query = await searchParams;
  if (viewer && query.talk === "read") await readTalk(context, viewer, id);
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  // To whoever can still sit down, an open table looks like a lobby.
  const status = isInvitation(game) && game.isOpen && !("watch" in query) ? "lobby" : game.status;
  // Only the board keeps its talk out of sight, behind a link.
  if (viewer && status !== "playing" && game.talk?.some(({ isUnread }) => isUnread))
    await readTalk(context, viewer, id, game.version);
  if (status === "cancelled") return <Cancelled game={game} />;
  if (query.seat === "mine" && status === "lobby" && !game.me && !game.isInvited && viewer?.isGuest !== false)
    return <YourSeat gameId={game.id} />;

  const headline = headlineOf(words(), game, "watch" in query);
  const title = t("headline.title", { main: headline.main, detail: headline.detail });
  const nextGame = (await awaitingViewer()).find((other) => other !== game.id);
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
        follows={followingGame(game)}
        asksItself={game.talk !== undefined}
        announcement={`${headline.news} ${title}`}
        placesNotice={status !== "lobby"}
        followsTurns={status !== "lobby" && !game.me?.isToMove}
      >
        <meta name="robots" content="noindex" />
        {!viewer && <Preview game={game} />}
        {status === "lobby" && <Lobby game={game} headline={headline} origin={origin} />}
        {status === "playing" && <Board game={game} viewer={viewer} origin={origin} nextGame={nextGame} />}
        {status === "finished" && <GameResult game={game} headline={headline} nextGame={nextGame} />}
        <FocusKeeper stage={status} />
      </Shell>
    </TurnProvider>
  );
}

function Cancelled({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  const isAbandoned = game.seats.filter((seat) => seat.turns.at(-1)?.score.missed).length > 1;
  return (
    <Shell
      title={t("cancelled.title")}
      width="narrow"
      follows={followingGame(game)}
      asksItself={game.talk !== undefined}
    >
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
