import type { ReactNode } from "react";
import { boardTalkAttributes, followAttributes, followingGame } from "@/app/_live/follow";
import { Messages } from "@/app/_talk/messages";
import { words } from "@/app/_web/visit";
import type { TalkNews } from "@/lib/talk/news";

/** The messages. Off the board it asks for all other news of the game too, and so is there, empty, for those who have no talk. */
export function TalkLog({ game, isOnBoard }: { game: TalkNews; isOnBoard?: boolean }): ReactNode {
  const { t } = words();
  const { version, talk, now } = game;
  const asks = isOnBoard ? boardTalkAttributes(game) : followAttributes(followingGame(game));
  if (!talk) return <div hidden {...asks} />;
  return (
    // Only additions are read out, and not the times as they tick on.
    <div role="log" aria-label={t("talk.log")} aria-relevant="additions" {...asks}>
      <Messages talk={talk} now={now} />
      {talk.some(({ isUnread }) => isUnread) && (
        // Once the end of the log is in view, it has been read.
        <span
          id={`unread-${version}`}
          hx-post={asks["hx-get"]}
          hx-trigger="intersect once"
          hx-target="closest [role=log]"
          hx-swap="outerMorph"
        />
      )}
    </div>
  );
}
