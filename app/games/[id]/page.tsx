import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { followingGame } from "@/app/_live/follow";
import { gamePath, type PageProps, type Query } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { Day } from "@/app/daily/day";
import { isRefusal } from "@/lib/base/refusals";
import { readTalk } from "@/lib/talk/talk";
import { type GameView, isInvitation, viewGame } from "@/lib/game-views/game-view";
import { headlineOf } from "@/lib/words/headline";
import { BoardPage } from "./_board/board-page";
import { WholeCard } from "./_card/whole-card";
import { Invitation } from "./_lobby/invitation";
import { Lobby } from "./_lobby/lobby";
import { YourSeat } from "./_lobby/your-seat";
import { Preview } from "./_preview/preview";
import { GameResult } from "./_result/result";
import { Talk } from "./_talk/talk";
import { FocusKeeper } from "./focus-keeper";
import { NoGame } from "./no-game";
import { doorOverBoard, KnocksAtTable } from "./table-door";

export default async function GamePage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const [{ id }, { context, viewer }] = [await params, await visit()];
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
    return <YourSeat game={game} />;

  return (
    <>
      <meta name="robots" content="noindex" />
      {!viewer && <Preview game={game} />}

      {status === "playing" ? (
        <BoardPage game={game} door={await doorOverBoard(game, query)} />
      ) : (
        <AroundTheBoard game={game} status={status} query={query} />
      )}
      <FocusKeeper stage={status} />
    </>
  );
}

async function AroundTheBoard({
  game,
  status,
  query,
}: {
  game: GameView;
  query: Query;
  status: "lobby" | "finished";
}): Promise<ReactNode> {
  const { viewer, origin } = await visit();
  const headline = headlineOf(words(), game);
  const { main, detail } = headline;
  const title = words().t(status === "finished" ? "alert.result" : "headline.title", { main, detail });
  const frame = {
    title,
    path: gamePath(game.id),
    follows: followingGame(game),
    asksItself: game.talk !== undefined,
    announcement: `${headline.news} ${title}`,
  };

  if (status === "lobby")
    return game.me ? (
      <Shell {...frame} heading={headline.main} tab="none" back="/">
        <KnocksAtTable game={game} />
        <Lobby game={game} headline={headline} origin={origin} />
      </Shell>
    ) : (
      <Shell {...frame} heading={null} tab="none" back={viewer && "/"} width="narrow" asksItself={false}>
        <Invitation game={game} headline={headline} query={query} />
      </Shell>
    );

  if (game.me && game.dayPlayed?.isPractice === false)
    return <Day number={game.dayPlayed.day} card={<WholeCard game={game} />} />;
  return (
    <Shell {...frame} heading={null} tab="none" back="/" width="wide" placesNotice followsTurns>
      <GameResult game={game} headline={headline} />
    </Shell>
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
        <p>{isAbandoned ? t("happened.abandoned") : t("cancelled.text")}</p>
        <a className="primary" href="/games/new">
          {t("cancelled.again")}
        </a>
      </div>
      <Talk game={game} />
    </Shell>
  );
}
