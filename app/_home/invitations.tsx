import type { ReactNode } from "react";
import type { GameLine } from "@/lib/play/my-games";
import { gamePath } from "../_web/paths";
import { acceptAction, declineAction } from "../games/[id]/_lobby/actions";
import { GameForm } from "../games/[id]/game-form";
import { LuckyPhrase } from "../games/[id]/lucky-phrase";
import { termsOf } from "../games/[id]/terms";

export function Invitations({ games }: { games: readonly GameLine[] }): ReactNode {
  return (
    games.length > 0 && (
      <section className="paper stack">
        <h2>Invitations</h2>
        {games.map((game) => (
          <div key={game.id} className="stack">
            <p>
              <a href={gamePath(game.id)}>
                {game.host} invites you to a game for {game.size}
              </a>
              <br />
              <small>{termsOf(game).join(" · ")}</small>
            </p>
            <div className="row">
              <GameForm gameId={game.id} action={acceptAction}>
                <LuckyPhrase isHidden />
                <button className="primary">Accept</button>
              </GameForm>
              <GameForm gameId={game.id} action={declineAction}>
                <button className="button">Decline</button>
              </GameForm>
            </div>
          </div>
        ))}
      </section>
    )
  );
}
