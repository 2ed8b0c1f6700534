import type { ReactNode } from "react";
import { wordGame } from "@/app/_ui/game-words";
import { Named } from "@/app/_ui/named";
import { gamePath } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import type { Viewer } from "@/lib/accounts/sessions";
import { gamesNotPaused } from "@/lib/game-views/my-games";
import { lastDay } from "@/lib/words/last-day";

/** Says until when the visitor is away, and in which games their clock runs all the same. */
export async function AwayNote({
  viewer,
  until,
  href,
}: {
  viewer: Viewer;
  until: number;
  href?: string;
}): Promise<ReactNode> {
  const { t } = words();
  const running = await gamesNotPaused(publicContext(), viewer);
  const text = t(running.length > 0 ? "holiday.awayExcept" : "holiday.away", {
    day: lastDay(words(), until, viewer.timeZone),
  });
  return (
    <div>
      {href ? <a href={href}>{text}</a> : text}
      {running.map((game) => (
        <a key={game.id} className="quiet" href={gamePath(game.id)}>
          <Named text={wordGame(game)} players={game.others} />
        </a>
      ))}
    </div>
  );
}
