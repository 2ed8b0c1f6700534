import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { gamePath } from "@/app/_web/paths";
import { IDLE_DAYS } from "@/lib/core/game/clock";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { hasTurnsLeft } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/play/view";
import { listOf } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { GameForm } from "../game-form";
import { goOnWithoutAction, muteAction, nudgeAction } from "./seat-actions";

/** What a player can do about a running game, apart from moving. */
export function SeatControls({ game, me }: { game: GameView; me: SeatView }): ReactNode {
  const others = me.out ? [] : game.seats.filter((seat) => !seat.isMe);
  const nudgeable = others.filter((seat) => seat.canBeNudged).map((seat) => seat.name);
  return (
    <>
      {others
        .filter((seat) => seat.isAbsent)
        .map(({ number, name }) => (
          <GameForm key={number} gameId={game.id} action={goOnWithoutAction} className="paper stack">
            <p>
              {name} has not moved for {IDLE_DAYS} days or more. If you go on without them, they rank last.
            </p>
            <button className="button" name="seat" value={number}>
              Go on without {name}
            </button>
          </GameForm>
        ))}
      {scope().flash.has("in") && <Notice />}
      <div id="controls" className="row">
        {nudgeable.length > 0 && (
          <GameForm gameId={game.id} action={nudgeAction}>
            <button className="button">{`Nudge ${listOf(nudgeable)}`}</button>
          </GameForm>
        )}
        {game.talk && (
          <GameForm gameId={game.id} action={muteAction}>
            <button className="button" name="muted" value={game.isMuted ? "no" : "yes"}>
              {game.isMuted ? "Unmute alerts" : "Mute alerts"}
            </button>
          </GameForm>
        )}
        {hasTurnsLeft(RULE_SETS[game.rules], me) && (
          <form action={`${gamePath(game.id)}/resign`}>
            <button className="button">Resign</button>
          </form>
        )}
      </div>
    </>
  );
}
