import type { ReactNode } from "react";
import { renderHtml } from "@/app/_live/render-html";
import { withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { newOnceToken } from "@/lib/base/double-tap";
import type { GameView } from "@/lib/game-views/game-view";
import { Conversation, type ConversationProps } from "./conversation";
import { MESSAGE_LENGTH } from "./forms";
import { TalkLog } from "./talk-log";

export async function conversationOf(game: GameView, isOnBoard = false): Promise<ConversationProps> {
  const { t } = words();
  const { viewer } = await visit();
  return {
    gameId: game.id,
    once: newOnceToken(),
    log: await renderHtml(<TalkLog game={game} isOnBoard={isOnBoard} />),
    maxLength: MESSAGE_LENGTH,
    said: {
      title: t("talk.title"),
      label: t("talk.label"),
      send: t("talk.send"),
      silenced: viewer?.silencedAt ? t("refusal.silenced") : undefined,
    },
  };
}

/** The talk as a part of a page, for every stage but the board. */
export async function Talk({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const { viewer } = await visit();
  const report = viewer &&
    game.seats.some(({ isMe, role }) => !isMe && (role === "account" || role === "guest")) && (
      <a className="quiet small-print" href={withQuery("/report", { game: game.id })}>
        {game.talk ? t("report.link") : t("report.nameLink")}
      </a>
    );
  if (!game.talk) return report;
  return (
    <section id="talk" className="paper stack">
      <h2>{t("talk.title")}</h2>
      <Conversation {...await conversationOf(game)} />
      {report}
    </section>
  );
}
