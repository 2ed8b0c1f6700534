import type { ReactNode } from "react";
import { boardTalkAttributes, followAttributes, followingGame } from "@/app/_live/follow";
import { Avatar } from "@/app/_ui/avatar";
import { Name } from "@/app/_ui/name";
import { ownOrigin, words } from "@/app/_web/visit";
import type { TalkNews } from "@/lib/talk/news";
import { withOwnLinks } from "./own-links";

/** The messages. Off the board it asks for all other news of the game too, and so is there, empty, for those who have no talk. */
export function TalkLog({ game, isOnBoard }: { game: TalkNews; isOnBoard?: boolean }): ReactNode {
  const { t, nameOf, ago } = words();
  const { version, talk, now } = game;
  const asks = isOnBoard ? boardTalkAttributes(game) : followAttributes(followingGame(game));
  if (!talk) return <div hidden {...asks} />;
  return (
    // Only additions are read out, and not the times as they tick on.
    <div role="log" aria-label={t("talk.log")} aria-relevant="additions" {...asks}>
      {talk.map((said) => (
        <p key={said.id} id={`said-${said.id}`}>
          <Avatar player={said.player} />
          <small>
            {t.rich("talk.byline", {
              name: nameOf(said.player),
              ago: ago(said.at, now),
              bdi: (name) => <Name>{name}</Name>,
            })}
          </small>
          <bdi>
            {withOwnLinks(said.text, ownOrigin()).map(({ text, href }, index) =>
              href ? (
                <a key={index} href={href} dir="ltr" rel="noreferrer">
                  {text}
                </a>
              ) : (
                text
              ),
            )}
          </bdi>
        </p>
      ))}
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
