import type { ReactNode } from "react";
import { conversationAround } from "@/app/_talk/messages";
import { withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { Conversation, type ConversationProps } from "@/app/_talk/conversation";
import { reactAction, sayAction } from "./actions";
import { TalkLog } from "./talk-log";

export async function conversationOf(game: GameView, isOnBoard = false): Promise<ConversationProps> {
  const conversation = await conversationAround(<TalkLog game={game} isOnBoard={isOnBoard} />, [
    "game",
    game.id,
  ]);
  return { ...conversation, strangers: strangersAt(game) };
}

function strangersAt({ me, allSeats }: GameView): ConversationProps["strangers"] {
  const { t, plainNameOf } = words();
  const other = allSeats.find((seat) => seat.reactionsOnly && !seat.isMe);
  if (me?.reactionsOnly) return [t(other ? "talk.strangers" : "talk.theyAllow"), t("talk.allow")];
  return other && [t("talk.youAllow", { name: plainNameOf(other) })];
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
      <Conversation {...await conversationOf(game)} sayAction={sayAction} reactAction={reactAction} />
      {report}
    </section>
  );
}
