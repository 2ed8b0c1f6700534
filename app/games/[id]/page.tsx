import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { Fragment } from "@/app/_live/fragment";
import { awaitingViewer } from "@/app/_web/awaiting";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { viewGame } from "@/lib/play/view";
import { headlineOf } from "@/lib/words/headline";
import { Board } from "./_board/board";
import { Lobby } from "./_lobby/lobby";
import { TalkLog } from "./_talk/talk-log";
import { FocusKeeper } from "./focus-keeper";

export default async function GamePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer, origin } = await visit();
  const game = await viewGame(context, viewer, (await params).id);
  if (!game) return <NotFound what="game" />;
  if (game.status === "cancelled") {
    return (
      <Message
        title={t("cancelled.title")}
        text={t("cancelled.text")}
        href="/games/new"
        link={t("cancelled.again")}
      />
    );
  }

  const headline = headlineOf(words(), game);
  const title = t("headline.title", { main: headline.main, detail: headline.detail });
  const isLobby = game.status === "lobby";
  const nextGame = (await awaitingViewer()).find((id) => id !== game.id);
  return (
    <Shell
      title={title}
      width={isLobby ? undefined : "wide"}
      path={gamePath(game.id)}
      announcement={`${headline.news} ${title}`}
      placesNotice={!isLobby}
      followsTurns={!isLobby && !game.me?.isToMove}
    >
      <meta name="robots" content="noindex" />
      {isLobby ? (
        <Lobby game={game} headline={headline} isSignedIn={viewer !== undefined} origin={origin} />
      ) : (
        <Board game={game} headline={headline} nextGame={nextGame} timeZone={viewer?.timeZone} />
      )}
      {!game.talk && (game.status !== "finished" || game.ratingChanges?.length === 0) && (
        <Fragment>
          <TalkLog game={game} />
        </Fragment>
      )}
      <FocusKeeper />
    </Shell>
  );
}
