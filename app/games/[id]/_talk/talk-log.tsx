import type { ReactNode } from "react";
import { polling } from "@/app/_live/fragment";
import { words } from "@/app/_web/visit";
import type { TalkNews } from "@/lib/play/news";

/** The messages. It also asks for all other news of the game, so it is there, empty, for those who have no talk. */
export function TalkLog({ game: { id, version, talk, now } }: { game: TalkNews }): ReactNode {
  const { t, nameOf, ago } = words();
  const asking = polling(`/poll/games/${id}/talk?seen=${version}`, "quick-pulse");
  if (!talk) return <div hidden {...asking} />;
  return (
    // Only additions are read out, and not the times as they tick on.
    <div role="log" aria-label={t("talk.log")} aria-relevant="additions" {...asking}>
      {talk.map((said) => (
        <p key={said.id} id={`said-${said.id}`}>
          <small>
            {t.rich("talk.byline", {
              name: nameOf(said.player),
              ago: ago(said.at, now),
              bdi: (name) => <bdi>{name}</bdi>,
            })}
          </small>
          <bdi>{said.text}</bdi>
        </p>
      ))}
    </div>
  );
}
