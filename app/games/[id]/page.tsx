import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Poll } from "@/app/_live/pulse";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { currentViewer } from "@/app/_web/auth";
import { awaitingViewer } from "@/app/_web/awaiting";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { viewGame } from "@/lib/play/view";
import { scope } from "@/server/scope";
import { Board } from "./_board/board";
import { FocusKeeper } from "./focus-keeper";
import { headlineOf } from "@/lib/words/headline";
import { Lobby } from "./_lobby/lobby";

export default async function GamePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const viewer = await currentViewer();
  const game = await viewGame(scope().context, viewer, (await params).id);
  if (!game) return <NotFound what="game" />;
  if (game.status === "cancelled") {
    return (
      <Message
        title="This game was cancelled"
        text="Its host called it off before it began."
        href="/games/new"
        link="Start a new game"
      />
    );
  }

  const headline = headlineOf(game);
  const title = `${headline.main}: ${headline.detail}`;
  const isLobby = game.status === "lobby";
  const nextGame = (await awaitingViewer()).find((id) => id !== game.id);
  return (
    <Shell
      title={title}
      width={isLobby ? undefined : "wide"}
      path={gamePath(game.id)}
      announcement={`${headline.news} ${title}`}
      placesNotice={!isLobby}
    >
      <meta name="robots" content="noindex" />
      {isLobby ? (
        <Lobby game={game} headline={headline} isSignedIn={viewer !== undefined} />
      ) : (
        <Board game={game} headline={headline} nextGame={nextGame} timeZone={viewer?.timeZone} />
      )}
      {(game.status !== "finished" || game.talk !== undefined || game.ratingChanges?.length === 0) && (
        <Poll url={`/poll/games/${game.id}?seen=${game.version}`} every={1250} />
      )}
      <FocusKeeper />
    </Shell>
  );
}
