import type { ReactNode } from "react";
import { clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { roundOfGame } from "@/lib/clubs/records";
import type { GameView } from "@/lib/play/view";

/** Tells a player why they are in a game that nobody invited them to, and leads back to its league. */
export function LeagueLink({ game }: { game: GameView }): ReactNode {
  // Only a game of a league's shape is worth the query.
  return (
    game.me &&
    game.pace === "own-pace" &&
    game.deadlineDays !== null &&
    game.seats.length === 2 && <Round gameId={game.id} />
  );
}

async function Round({ gameId }: { gameId: string }): Promise<ReactNode> {
  const { context, viewer } = await visit();
  const round = viewer && (await roundOfGame(context, viewer.id, gameId));
  return (
    round && (
      <a className="quiet" href={clubPath(round.clubId)}>
        {words().t("league.alert", { ...round })}
      </a>
    )
  );
}
