import type { ReactNode } from "react";
import { clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { roundOfGame } from "@/lib/clubs/records";
import type { GameView } from "@/lib/game-views/game-view";

/** Tells a player why they are in a game that nobody invited them to, and leads back to its league. */
export function LeagueLink({ game, className = "quiet" }: { game: GameView; className?: string }): ReactNode {
  return game.me && game.leagueId && <Round game={game} className={className} />;
}

async function Round({ game, className }: { game: GameView; className: string }): Promise<ReactNode> {
  const { context, viewer } = await visit();
  const round = viewer && (await roundOfGame(context, viewer.id, game));
  return (
    round && (
      <a className={className} href={clubPath(round.clubId)}>
        {words().t("league.alert", { ...round })}
      </a>
    )
  );
}
