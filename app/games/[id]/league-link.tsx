import type { ReactNode } from "react";
import { clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { roundOfGame } from "@/lib/clubs/records";
import type { GameView } from "@/lib/game-views/game-view";
import type { Link } from "@/lib/words/board/view";

/** Tells a player why they are in a game that nobody invited them to, and leads back to its league. */
export async function leagueLinkOf(game: GameView): Promise<Link | undefined> {
  const { context, viewer } = await visit();
  const round = game.me && viewer && (await roundOfGame(context, viewer.id, game));
  return round && { text: words().t("league.alert", { ...round }), href: clubPath(round.clubId) };
}

export async function LeagueLink({ game }: { game: GameView }): Promise<ReactNode> {
  const link = await leagueLinkOf(game);
  return (
    link && (
      <a className="quiet" href={link.href}>
        {link.text}
      </a>
    )
  );
}
